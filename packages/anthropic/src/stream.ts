import { type GuardedReply, guardReply, type ReplyEvent } from "@baluster/core/adapter";
import {
  asText,
  Draft,
  deltaEvents,
  type Exchange,
  type Fields,
  fieldsOf,
  listOf,
  type Slot,
  textOf,
} from "@baluster/core/adapter/client";
import { parseArguments } from "@baluster/core/toolkit";
import { blockEvents, callOf, isCall, PROVIDER_TOKENS, runByOf, slotOf } from "./blocks.js";
import { endOf } from "./reply.js";

/** The delta types that carry a complete value. All others carry a fragment. */
const COMPLETE_DELTAS: readonly unknown[] = ["citations_delta", "compaction_delta", "signature_delta"];

/** The text fields of a delta. If its type is unknown, every string is treated as a fragment of a longer one. */
function slotsOf(holder: Fields, index: number): Slot[] {
  const known = slotOf(holder, index);
  const keys = Object.keys(holder).filter((key) => key !== "type" && typeof holder[key] === "string");
  return known ? [known] : keys.map((key) => ({ type: "aside", block: `${index} ${key}`, holder, key }));
}

/**
 * Translates a stream's events. Text streams through, a call is held until complete, and closing events until the
 * end.
 */
class MessageEvents {
  readonly reply: GuardedReply<Fields>;
  readonly #exchange: Exchange;
  readonly #names = new Map<unknown, string>();
  /** By block index, the events so far of each incomplete call. */
  readonly #calls = new Map<number, Fields[]>();
  readonly #closing: Fields[] = [];
  readonly #usage: Fields = {};
  #stopReason: unknown;
  #blockCount = 0;

  constructor(exchange: Exchange) {
    const { run, format } = exchange;
    this.#exchange = exchange;
    this.reply = guardReply(run, { format, addText: (text) => this.#addText(text) });
  }

  *read(event: Fields): Generator<ReplyEvent> {
    const { type } = event;
    const [index, block, delta] = [Number(event.index), fieldsOf(event.content_block), fieldsOf(event.delta)];
    const usage = Object.entries(fieldsOf(event.usage ?? fieldsOf(event.message).usage));
    Object.assign(this.#usage, Object.fromEntries(usage.filter(([, count]) => count !== null)));
    if (type === "message_delta" || type === "message_stop") {
      this.#stopReason ??= delta.stop_reason;
      return void this.#closing.push(event);
    }
    if (event.content_block) this.#blockCount = index + 1;
    if (isCall(block)) this.#calls.set(index, []);
    const gathered = this.#calls.get(index);
    if (gathered) {
      gathered.push(event);
      return type === "content_block_stop" ? yield* this.#call(index, gathered) : yield { type: "break" };
    }
    if (event.delta && !COMPLETE_DELTAS.includes(delta.type)) {
      const slots = slotsOf(delta, index);
      return yield* deltaEvents(event, slots, this.reply.send, { repeatable: slots.length === 1 });
    }
    const draft = new Draft();
    // `message_start` may already hold blocks, for example when code that the provider runs calls a tool.
    const blocks = event.content_block
      ? [[index, block]]
      : [...listOf(fieldsOf(event.message).content).entries()];
    for (const entry of blocks)
      yield* blockEvents(this.#exchange, draft, this.#names, entry as [number, Fields]);
    if (delta.type === "signature_delta") {
      yield { type: "reasoning", block: index, text: "", signature: textOf(delta.signature), write() {} };
    }
    yield draft.rest(event, () => this.reply.send(event));
  }

  /** Ends the reply. A call that is still incomplete is dropped. */
  *end(): Generator<ReplyEvent> {
    yield { ...endOf(this.#stopReason, this.#usage), ...(this.#closing.length === 0 && { failed: true }) };
    yield new Draft().rest(this.#closing, () => this.#closing.forEach(this.reply.send), {
      keep: PROVIDER_TOKENS,
    });
  }

  /**
   * Checks a complete call. Its first non-empty delta is sent with all the arguments, and the later ones are
   * dropped.
   */
  *#call(index: number, events: Fields[]): Generator<ReplyEvent> {
    this.#calls.delete(index);
    const [draft, block] = [new Draft(), fieldsOf(events[0]?.content_block)];
    const pieceOf = ({ delta }: Fields) => textOf(fieldsOf(delta).partial_json);
    const [carrier, json] = [events.find(pieceOf), events.map(pieceOf).join("")];
    const sent = events.filter((event) => event === carrier || !pieceOf(event));
    if (carrier) {
      // Guards get a parsed object, as they do in a whole reply, or the raw text if it is not a JSON object.
      const call = { ...callOf(block), args: parseArguments(json) ?? json };
      const written = asText(call.args);
      let checked = "";
      this.#names.set(call.id, call.name);
      // A client may merge the block's initial input with the deltas, which would add unchecked arguments.
      block.input = {};
      draft.replace(fieldsOf(carrier.delta), "partial_json", () => (checked === written ? json : checked));
      yield {
        type: "call",
        call,
        runBy: runByOf(this.#exchange, block, call),
        write: (args) => (checked = asText(args)),
      };
    } else yield* blockEvents(this.#exchange, draft, this.#names, [index, block]);
    yield draft.rest(sent, () => sent.forEach(this.reply.send));
  }

  #addText(text: string): void {
    const [index, { send }] = [this.#blockCount, this.reply];
    send({ type: "content_block_start", index, content_block: { type: "text", text: "", citations: null } });
    send({ type: "content_block_delta", index, delta: { type: "text_delta", text } });
    send({ type: "content_block_stop", index });
  }
}

/** Checks a streamed reply. A block throws from the iterator. */
export function checkEvents(exchange: Exchange, source: AsyncIterable<Fields>): AsyncIterable<Fields> {
  const events = new MessageEvents(exchange);
  return events.reply.stream(source, {
    read: (event) => events.read(fieldsOf(event)),
    end: () => events.end(),
  });
}
