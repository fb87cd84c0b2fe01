// The SDK streams most things twice: as its own event, and as the provider's raw event. Such a pair are "twins"
// here.

import type { GuardedRun, ReplyFormat } from "@baluster/core/adapter";
import { type DeltaShape, type PartOf, ReplyRelay } from "@baluster/core/adapter/relay";
import type { StreamEvent } from "@openai/agents";
import { checkResponse, type Relay } from "./whole-reply.js";

/** The provider's own chunk or event, which the SDK's events hold as well. */
const rawOf = (event: StreamEvent | undefined) =>
  Object(event?.type === "model" ? event.event : event?.providerData);

const isResponsesEvent = ({ type }: { type?: string }): boolean => /^response\./.test(type ?? "");

const firstChoice = ({ choices }: { choices: unknown[] }) =>
  Object(choices.find((one) => Object(one).index === 0));

/** Whether another event about the same provider chunk will follow this one. */
function hasTwin(event: StreamEvent): boolean {
  const raw = rawOf(event);
  if (event.type === "output_text_delta") return isResponsesEvent(raw);
  if (!Array.isArray(raw.choices)) return false;
  return event.type === "response_started" || !!firstChoice(raw).delta?.content;
}

const inChatChunk: PartOf = ({ path, owners }) => {
  const at = path.indexOf("delta");
  if (at < 0) return undefined;
  if (path[at - 2] !== "choices") return "copy";
  const [field, key] = [`${path[at + 1]}`, path.at(-1)];
  const choice = owners[at]?.index;
  if (key === "arguments") return { type: "arguments", block: `call ${choice} ${owners.at(-2)?.index}` };
  if (field === "annotations" || field === "tool_calls") return undefined;
  const isAnswer = choice === 0 && field === key && (field === "content" || field === "refusal");
  if (isAnswer) return { type: "text", block: field, prose: field === "refusal" };
  if (choice === 0 && field.startsWith("reasoning") && key !== "data")
    return { type: "reasoning", block: field };
  return { type: "aside", block: [choice, ...path.slice(at)].join() };
};

function inResponsesEvent(type: string, block: string): PartOf {
  return ({ path }) => {
    if (path.at(-1) !== "delta" || path.length > 3) return undefined;
    if (/output_text|refusal/.test(type)) return { type: "text", block, prose: type.includes("refusal") };
    if (type.includes("reasoning")) return { type: "reasoning", block };
    return { type: type.includes("arguments") ? "arguments" : "aside", block };
  };
}

function shapeOf(events: readonly StreamEvent[]): DeltaShape {
  const [first] = events;
  const raw = rawOf(first);
  if (Array.isArray(raw.choices)) {
    const { finish_reason, delta } = firstChoice(raw);
    const holdsMore = raw.usage || finish_reason || delta?.annotations?.length || delta?.tool_calls?.length;
    return { partOf: inChatChunk, once: first?.type === "response_started" || !!holdsMore };
  }
  if (isResponsesEvent(raw)) {
    const block = [raw.item_id, raw.content_index, raw.summary_index].join();
    return {
      partOf: inResponsesEvent(raw.type, block),
      block,
      breaks: raw.type === "response.output_item.added" && !/^(message|reasoning)$/.test(raw.item?.type),
      // Send these at once: after an abort, the SDK uses them to close open calls in the provider's stored history.
      urgent: raw.type === "response.output_item.done",
    };
  }
  const block = `text ${Object(first).itemId}`;
  const isText = first?.type === "output_text_delta";
  return {
    partial: true,
    partOf: ({ path }) => (isText && path.join() === "0,delta" ? { type: "text", block } : undefined),
  };
}

/** Checks a streamed reply. Twins are checked together, so that both carry the same text. */
export async function* guardEvents(
  run: GuardedRun,
  format: ReplyFormat,
  events: AsyncIterable<StreamEvent>,
): AsyncGenerator<StreamEvent> {
  const sent: StreamEvent[] = [];
  const relay: Relay = new ReplyRelay(run, format, (checked) => sent.push(...checked));
  let twins: StreamEvent[] = [];
  async function pushTwins(): Promise<void> {
    if (twins.length > 0) await relay.push(twins, shapeOf(twins));
    twins = [];
  }
  try {
    for await (const event of events) {
      // If the expected twin does not come, send on the event that was waiting for it.
      const isOther = event.type === twins.at(-1)?.type || rawOf(event).type !== rawOf(twins[0]).type;
      if (isOther || event.type === "response_done") await pushTwins();
      if (event.type === "response_done") {
        const { checked, added } = await checkResponse(run, relay, event);
        if (added) sent.push({ type: "output_text_delta", delta: added });
        sent.push(checked);
      } else {
        twins.push(event);
        if (!hasTwin(event)) await pushTwins();
      }
      for (const one of sent.splice(0)) if (one.type !== "output_text_delta" || one.delta) yield one;
    }
  } finally {
    relay.cancel();
  }
}
