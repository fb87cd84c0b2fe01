import { pass, type ReplyEvent } from "@baluster/core/adapter";
import {
  Draft,
  deltaEvents,
  type Exchange,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  type Slot,
  textOf,
} from "@baluster/core/adapter/client";
import { argumentsKey, hasArguments, isCommand, leaveCommand, Output } from "./output.js";
import { addMessage, hideUnfinished } from "./reply.js";

const ENDINGS = ["response.completed", "response.incomplete", "response.failed"];

const indexOf = (event: Fields): number => Number(event.output_index ?? 0);

/** The stream events for a message that a guard added, from `output_item.added` to `output_item.done`. */
function messageEvents(item: Fields, { response, sequence_number }: Fields): Fields[] {
  const at = { sequence_number, output_index: listOf(fieldsOf(response).output).length };
  const [part] = listOf(item.content);
  const inPart = { ...at, item_id: item.id, content_index: 0 };
  return [
    { type: "response.output_item.added", ...at, item: { ...item, status: "in_progress", content: [] } },
    { type: "response.content_part.added", ...inPart, part: { ...part, text: "" } },
    { type: "response.output_text.delta", ...inPart, delta: part?.text, logprobs: [] },
    { type: "response.output_text.done", ...inPart, text: part?.text, logprobs: [] },
    { type: "response.content_part.done", ...inPart, part },
    { type: "response.output_item.done", ...at, item },
  ];
}

/**
 * Translates a stream's events. Text streams through. All events are held while a call is incomplete, and then the
 * call's first delta is sent with all its arguments.
 */
class ResponseEvents {
  readonly output: Output;
  readonly #exchange: Exchange;
  /** By `output_index`: each item as it was announced, and each call once it is complete. */
  readonly #items = new Map<number, Fields>();
  readonly #calls = new Map<number, Fields>();
  readonly #unfinished = new Set<number>();
  readonly #hadDelta = new Set<number>();
  #waiting: Fields[] = [];
  #hadAudio = false;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
    this.output = new Output(exchange);
  }

  *read(event: Fields): Generator<ReplyEvent> {
    const [index, item] = [indexOf(event), fieldsOf(event.item)];
    if (ENDINGS.includes(textOf(event.type))) return yield* this.#finish(event, fieldsOf(event.response));
    if (event.item && !this.#items.has(index)) this.#items.set(index, { ...item });
    if (hasArguments(item) && event.type === "response.output_item.done") this.#complete(index, item);
    else if (hasArguments(item)) {
      this.#unfinished.add(index);
      yield { type: "break" };
    }
    this.#waiting.push(event);
    if (this.#unfinished.size === 0) yield* this.flush();
  }

  /** Translates the held events, except those of a call that is still incomplete, which are dropped. */
  *flush(): Generator<ReplyEvent> {
    for (const event of this.#waiting.splice(0)) {
      if (!("output_index" in event && this.#unfinished.has(indexOf(event)))) yield* this.#translate(event);
    }
  }

  #complete(index: number, call: Fields): void {
    if (!this.#calls.has(index)) this.#calls.set(index, { ...call });
    this.#unfinished.delete(index);
  }

  *#translate(event: Fields): Generator<ReplyEvent> {
    const { output } = this;
    const [type, index, draft] = [textOf(event.type), indexOf(event), new Draft()];
    const [holder, isDelta] = [fieldsOf(event.item ?? event), type.endsWith(".delta")];
    const call = "output_index" in event ? this.#calls.get(index) : undefined;
    const slot = this.#slotOf(event, isDelta);
    if (slot && isDelta) {
      output.notePiece(slot);
      return yield* deltaEvents(event, [slot], output.reply.send);
    }
    if (isFields(event.response)) {
      output.begin(event.response);
      hideUnfinished(event.response);
    } else if (type === "response.output_item.done") yield* output.item(draft, holder, index);
    else if (call) {
      if (isDelta && this.#hadDelta.has(index)) return;
      if (isDelta) this.#hadDelta.add(index);
      const args = yield* output.call(call, index);
      const key = isDelta ? "delta" : argumentsKey(call);
      if (isDelta || holder[key]) draft.replace(holder, key, args);
    } else if (slot) yield* output.text(draft, slot, type.endsWith("part.added"));
    else if (type === "response.audio.delta") this.#audio(draft, event);
    else if (isCommand(this.#items.get(index) ?? {})) leaveCommand(draft, holder);
    else if (event.item) yield* output.texts(draft, holder, index, true);
    else if (typeof event.delta === "string") {
      const aside = { type: "aside", block: `${type} ${index}`, holder, key: "delta" } as const;
      return yield* deltaEvents(event, [aside], output.reply.send);
    }
    yield draft.rest(event, () => output.reply.send(event), { block: slot?.block, partial: isDelta });
  }

  /** The text that an event is about, as in `response.refusal.delta` or `response.content_part.done`. */
  #slotOf(event: Fields, isDelta: boolean): Slot | undefined {
    const [index, part] = [indexOf(event), isFields(event.part) ? event.part : undefined];
    if (event.type === "response.audio.transcript.delta") {
      return { type: "text", block: "transcript", prose: true, holder: event, key: "delta" };
    }
    const type = part?.type ?? textOf(event.type).split(".")[1]?.replace("reasoning_summary", "summary");
    const place = [index, event.content_index ?? event.summary_index ?? 0];
    return this.output.slot(
      this.#items.get(index) ?? {},
      type,
      place,
      part ?? event,
      isDelta ? "delta" : undefined,
    );
  }

  #audio(draft: Draft, event: Fields): void {
    if (!this.#hadAudio) this.#exchange.run.uninspected("output", "an event of type response.audio.delta");
    this.#hadAudio = true;
    const { delta } = event;
    draft.replace(event, "delta", () => delta);
  }

  *#finish(event: Fields, response: Fields): Generator<ReplyEvent> {
    const { output } = this;
    const indexes = new Map([...this.#items].map(([index, { id }]) => [id, index]));
    const items = listOf(response.output).map(
      (item, at) => [item, (item.id && indexes.get(item.id)) ?? at] as const,
    );
    for (const [item, index] of items) if (hasArguments(item)) this.#complete(Number(index), item);
    yield* this.flush();
    const draft = new Draft();
    for (const [item, index] of items) yield* output.item(draft, item, Number(index));
    yield output.end(response);
    yield draft.rest(event);
    yield pass(() => {
      if (output.added) {
        messageEvents(output.added, event).forEach(output.reply.send);
        addMessage(response, output.added);
      }
      output.reply.send(event);
    });
  }
}

/** Checks a streamed response. A block throws from the iterator. */
export function checkResponseEvents(
  exchange: Exchange,
  source: AsyncIterable<Fields>,
): AsyncIterable<Fields> {
  if (exchange.query.starting_after !== undefined) {
    exchange.run.uninspected("output", "a match that began before starting_after");
  }
  const events = new ResponseEvents(exchange);
  return events.output.reply.stream(source, {
    read: (event) => events.read(fieldsOf(event)),
    // If no event has ended the response by now, the stream was cut short.
    end: () => [...events.flush(), { type: "end", failed: true }],
  });
}
