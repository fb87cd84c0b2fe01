// The Responses API says everything several times: in deltas, and again when a text, a part and an item end.
import { isCallItem, readCall, withArguments } from "../tools/call.js";
import { type Fields, fieldsOf, listOf, textOf } from "../wire.js";
import { hasText, identityOf, passesUnread, TEXT_KINDS } from "./items.js";
import { kindOf, partIndexOf, withDelta } from "./streamed-item.js";

const POSITION = new Set(["type", "sequence_number", "item_id", "output_index"]);

/** An event such as `response.web_search_call.searching`. */
export const saysNothing = (event: Fields): boolean => Object.keys(event).every((key) => POSITION.has(key));

function emptyPart(part: Fields): Fields {
  const empty = { text: "", refusal: "", annotations: [], logprobs: [] };
  return { ...part, ...Object.fromEntries(Object.entries(empty).filter(([key]) => key in part)) };
}

/** An event that announces an item or a part, without any text that the server has put into it. */
export function announcement(event: Fields): Fields {
  if (event.part) return { ...event, part: emptyPart(fieldsOf(event.part)) };
  const item = fieldsOf(event.item);
  if (isCallItem(item)) return { ...event, item: withArguments(item, "") };
  if (!hasText(item)) return { ...event, item: identityOf(item) };
  const lists = ["content", "summary"].filter((list) => item[list]);
  const emptied = lists.map((list) => [list, listOf(item[list]).map(emptyPart)]);
  return { ...event, item: { ...item, ...Object.fromEntries(emptied) } };
}

/** Where a checked item has the text that an event is about, and the event's field for it. */
function textFor(event: Fields, item: Fields): [field: string, text: unknown] | undefined {
  const kind = kindOf(event);
  if (kind) {
    const { list, field } = TEXT_KINDS[kind];
    return [field, listOf(item[list])[partIndexOf(event)]?.[field]];
  }
  const field = /_(arguments|input|code)\.\w+$/.exec(textOf(event.type))?.[1];
  return field ? [field, isCallItem(item) ? readCall(item).args : item[field]] : undefined;
}

/**
 * Makes a function that rewrites the held events of one item from the checked item. The first delta of
 * a text carries all of it. An event that the item does not account for is left out.
 */
export function eventRewriter(item: Fields): (event: Fields) => Fields[] {
  const counts = new Map<string, number>();
  return (event) => {
    const type = textOf(event.type);
    const place = `${type} ${partIndexOf(event)}`;
    const earlier = counts.get(place) ?? 0;
    counts.set(place, earlier + 1);
    const part = listOf(item["summary_index" in event ? "summary" : "content"])[partIndexOf(event)];

    if (saysNothing(event) || passesUnread(item)) return [event];
    if (type === "response.output_item.done") return [{ ...event, item }];
    if (type.endsWith("annotation.added")) {
      const annotation = listOf(part?.annotations)[earlier];
      return annotation ? [{ ...event, annotation, annotation_index: earlier }] : [];
    }
    if (type === "response.output_item.added" || type.endsWith("part.added")) return [announcement(event)];
    if (type.endsWith("part.done")) return part ? [{ ...event, part }] : [];
    const [field, text] = textFor(event, item) ?? [];
    if (!field) return [];
    if (type.endsWith(".delta")) return earlier === 0 ? withDelta(event, textOf(text)) : [];
    return [{ ...event, [field]: textOf(text), ...(!!event.logprobs && { logprobs: [] }) }];
  };
}
