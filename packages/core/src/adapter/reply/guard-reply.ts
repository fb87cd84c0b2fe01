import { misuse } from "../../contract/error.js";
import type { GuardedRun } from "../guarded-run.js";
import { SCOPE, type Scope, withContext } from "../scope.js";
import type { BlockId, EndEvent, ReplyEvent } from "./events.js";
import { pullEvents, type Translator } from "./pull-events.js";
import { Reply, type ReplyOptions } from "./reply.js";

export type { ReplyOptions };

/** One reply on its way through the guards. Use `whole`, `stream`, or `push` and `end`. A block throws. */
export interface GuardedReply<Out = unknown> {
  /** Checks a whole reply. If it passes, each event's `write` is called once. */
  whole(events: Iterable<ReplyEvent>): Promise<void>;
  /** Gives what is sent. A block, an abort, an error and a `break` drop the held text and cancel the source. */
  stream<In>(
    source: AsyncIterable<In> | ReadableStream<In>,
    translator: Translator<In, Out>,
  ): AsyncIterableIterator<Out>;
  /** Puts an event on the stream that `stream` gives. */
  send(event: Out): void;
  /** Takes events that are pushed to you, and writes what can be released. Await each call before the next. */
  push(...events: ReplyEvent[]): Promise<void>;
  /** Writes the rest, unless an "end" event has done so. */
  end(): Promise<void>;
  /** Drops all that is held. Nothing is written from now on. */
  cancel(): void;
  /** All that has been released of a block so far. */
  textOf(block: BlockId, choice?: number): string;
}

/**
 * Guards one reply of a model. Describe it as events, and each event's `write` gets its checked content, in order.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { guardReply, guardRun } from "@baluster/core/adapter";
 *
 * const run = guardRun(createRunner({ guards: [] }));
 * let answer = "";
 * const write = (text: string) => (answer += text);
 * await guardReply(run, { addText: write }).whole([{ type: "text", block: 0, text: "Hello", write }]);
 * ```
 */
export function guardReply<Out = unknown>(run: GuardedRun, options: ReplyOptions): GuardedReply<Out> {
  const scope: Scope | undefined = Object(run)[SCOPE];
  if (!scope) throw misuse("guardReply takes what guardRun gives");
  if (typeof options?.addText !== "function") throw misuse('guardReply: option "addText" must be a function');
  const sent: Out[] = [];
  const send = (event: Out) => void sent.push(event);
  let reply = new Reply(scope, options, false);
  let failed: { readonly error: unknown } | undefined;
  let cancelled = false;

  function cancel(): void {
    cancelled = true;
    reply.cancel();
  }

  async function take(events: Iterable<ReplyEvent>): Promise<void> {
    if (failed) throw failed.error;
    try {
      for (const event of events) if (!cancelled) await reply.take(event);
    } catch (error) {
      failed = { error };
      cancel();
      throw error;
    }
  }

  return {
    whole(events) {
      const all = [...events];
      const end: EndEvent = all.findLast((event) => event.type === "end") ?? { type: "end" };
      reply = new Reply(end.usage ? withContext(scope, { usage: end.usage }) : scope, options, true);
      return take([...all.filter(({ type }) => type !== "end"), end]);
    },
    stream: (source, translator) =>
      pullEvents(source, translator, { sent, signal: scope.context.signal, send, take, cancel }),
    send,
    push: (...events) => take(events),
    end: () => take([{ type: "end" }]),
    cancel,
    textOf: (block, choice) => reply.textOf(block, choice),
  };
}
