import { isCallItem } from "../tools/call.js";
import {
  type EventGuard,
  type Exchange,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  textOf,
  usageOf,
  wordOf,
} from "../wire.js";
import { announcement, eventRewriter, saysNothing } from "./events.js";
import { awaitsAnswer, passesUnread } from "./items.js";
import { checkIfEmpty, withClearedCalls, withFormatOf, withOutput } from "./reply.js";
import { kindOf, StreamedItem } from "./streamed-item.js";

const ENDINGS = new Set<unknown>(["response.completed", "response.incomplete", "response.failed"]);

/**
 * Text is released as it comes. Every other event of an item is held until the item can be checked: a
 * message, until it is known whether it is the final reply, and a call, until the response ends.
 */
export class ResponseEventGuard implements EventGuard {
  #exchange: Exchange;
  /** By `output_index`. */
  readonly #items = new Map<number, StreamedItem>();
  readonly #waiting = new Set<StreamedItem>();
  #held: [StreamedItem, Fields][] = [];
  readonly #reported = new Set<string>();

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  async take(event: Fields): Promise<Fields[]> {
    const type = textOf(event.type);
    if (isFields(event.response)) {
      if (ENDINGS.has(type)) return this.#finish(event, event.response);
      this.#exchange = withFormatOf(this.#exchange, event.response);
      return [{ ...event, response: withOutput(event.response, []) }];
    }
    const kind = kindOf(event);
    if (typeof event.output_index !== "number" && !kind && !event.item && !event.part) {
      if (type !== "error" && !saysNothing(event)) this.#report(`an event of type ${wordOf(type)}`);
      return [event];
    }
    const index = Number(event.output_index ?? 0);
    const released = this.#items.has(index) ? [] : await this.#open(index, event);
    const item = this.#items.get(index) as StreamedItem;
    // What follows the end of an item can add nothing to it.
    if (!this.#waiting.has(item)) return released;
    if (item.live && kind && type.endsWith(".delta")) {
      return [...released, ...(await item.push(this.#exchange, kind, event))];
    }
    if (item.live && saysNothing(event)) return [...released, event];
    if (item.live && (type === "response.output_item.added" || type.endsWith("part.added"))) {
      return [...released, announcement(event)];
    }
    this.#held.push([item, event]);
    if (type !== "response.output_item.done") return released;
    item.whole = fieldsOf(event.item);
    const mayEnd = [...this.#waiting].every((one) => one.whole && one.whole.type !== "message");
    return mayEnd && !this.#goesOn() ? [...released, ...(await this.#release())] : released;
  }

  /** If the stream was cut short, what is still held. */
  end(): Promise<Fields[]> {
    return this.#release({});
  }

  cancel(): void {
    for (const item of this.#waiting) item.cancel();
  }

  #goesOn(): boolean {
    return [...this.#waiting].some(({ whole, added }) => awaitsAnswer(whole ?? added));
  }

  #report(what: string): void {
    if (!this.#reported.has(what)) this.#exchange.run.uninspected("output", what);
    this.#reported.add(what);
  }

  async #open(index: number, event: Fields): Promise<Fields[]> {
    // A stream that is taken up in the middle announces nothing.
    const guess = kindOf(event)?.startsWith("reasoning") ? "reasoning" : kindOf(event) && "message";
    const added = isFields(event.item) ? event.item : { type: guess };
    const ended = [...this.#waiting].every(({ whole }) => whole);
    const released = added.type === "message" && ended && !this.#goesOn() ? await this.#release() : [];
    // Items must be announced in order, so none overtakes one that is held whole.
    const inOrder = [...this.#waiting].every(({ live }) => live);
    const item = new StreamedItem(added, inOrder && !awaitsAnswer(added) && !passesUnread(added));
    this.#items.set(index, item);
    this.#waiting.add(item);
    return released;
  }

  /** Checks the items that wait. `response` is given once no more can come. */
  async #release(response?: Fields): Promise<Fields[]> {
    const items = [...this.#waiting];
    const run = this.#exchange.run.with({ usage: usageOf(response?.usage) });
    const messages = items.filter(({ whole, added }) => (whole ?? added).type === "message");
    const reply = response && !this.#goesOn() ? messages.at(-1) : undefined;
    const deltas: Fields[] = [];
    for (const item of items) {
      deltas.push(...(await item.end({ ...this.#exchange, run: run.with({ final: item === reply }) })));
    }
    // Last, so that nothing is spent on the calls of a reply that is then blocked.
    const calls = items.filter(({ checked }) => checked && isCallItem(checked));
    const cleared = await withClearedCalls(
      { ...this.#exchange, run },
      calls.map(({ checked }) => checked ?? {}),
    );
    for (const [at, item] of calls.entries()) item.checked = cleared[at];

    const rewriters = new Map(items.map((item) => [item, item.checked && eventRewriter(item.checked)]));
    const events = this.#held.flatMap(([item, event]) => rewriters.get(item)?.(event) ?? []);
    this.#held = [];
    this.#waiting.clear();
    return [...deltas, ...events];
  }

  async #finish(event: Fields, response: Fields): Promise<Fields[]> {
    const streamed = [...this.#items.values()];
    const byId = new Map(streamed.map((item) => [(item.whole ?? item.added).id, item]));
    const items = listOf(response.output).map((whole, index) => {
      const known = (whole.id ? byId.get(whole.id) : undefined) ?? this.#items.get(index);
      const item = known ?? new StreamedItem(whole, false);
      if (!known) this.#waiting.add(item);
      item.whole ??= whole;
      return item;
    });
    const all = [...streamed, ...items].map(({ whole, added }) => whole ?? added);
    await checkIfEmpty(this.#exchange, response, all);
    const released = await this.#release(response);
    const output = items.flatMap(({ checked }) => (checked ? [checked] : []));
    return [...released, { ...event, response: withOutput(response, output) }];
  }
}
