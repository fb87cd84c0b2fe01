import type { Context } from "@baluster/core";
import { type EventGuard, type Exchange, type Fields, fieldsOf, listOf, usageOf } from "../wire.js";
import { StreamedChoice } from "./streamed-choice.js";

export class ChunkGuard implements EventGuard {
  readonly #exchange: Exchange;
  readonly #choices = new Map<unknown, StreamedChoice>();
  /** The chunks that close the stream. They wait for its end, so that guards know the usage. */
  readonly #closing: Fields[] = [];
  /** The id, model and so on, for chunks that are added. */
  #head: Fields = {};
  #usage: Context["usage"];

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  async take(chunk: Fields): Promise<Fields[]> {
    const { choices: given, usage, ...head } = chunk;
    this.#usage = usageOf(usage) ?? this.#usage;
    if (!Array.isArray(given) && !usage) this.#exchange.run.uninspected("output", "a chunk without choices");
    if (listOf(given).length === 0) {
      if (this.#closing.length === 0) return [chunk];
      this.#closing.push(chunk);
      return [];
    }
    this.#head = head;
    const [open, finished]: [Fields[], Fields[]] = [[], []];
    for (const choice of listOf(given)) {
      const streamed = this.#choices.get(choice.index) ?? new StreamedChoice(this.#exchange);
      this.#choices.set(choice.index, streamed);
      // Some servers repeat the text in `message`, and log probabilities spell it out.
      const { message: _, ...rest } = choice;
      const bare = { ...rest, ...(!!choice.logprobs && { logprobs: null }) };
      const delta = await streamed.take(fieldsOf(choice.delta));
      if (choice.finish_reason) finished.push({ ...bare, delta: {} });
      if (!choice.finish_reason || Object.keys(delta).length > 0)
        open.push({ ...bare, delta, finish_reason: null });
    }
    if (finished.length === 0) return [{ ...chunk, choices: open }];
    this.#closing.push({ ...chunk, choices: finished });
    return open.length > 0 ? [{ ...head, choices: open }] : [];
  }

  async end(): Promise<Fields[]> {
    const chunks: Fields[] = [];
    const add = (index: unknown, deltas: Fields[]) => {
      for (const delta of deltas)
        chunks.push({ ...this.#head, choices: [{ index, delta, finish_reason: null }] });
    };
    for (const [index, choice] of this.#choices) add(index, await choice.endText(this.#usage));
    // Last, so that nothing is spent on the calls of a reply that is then blocked.
    for (const [index, choice] of this.#choices) add(index, await choice.endCalls());
    return [...chunks, ...this.#closing];
  }

  cancel(): void {
    for (const choice of this.#choices.values()) choice.cancel();
  }
}
