import { cancelSource, closing, sourceOf } from "../../runner/pull-stream.js";
import { wait } from "../../runner/wait.js";
import type { ReplyEvent } from "./events.js";

/** How an adapter reads its framework's stream. `send` puts an event on the guarded stream at once. */
export interface Translator<In, Out> {
  /** Gives what one event of the source holds. Call `send` from each event's `write`. */
  read(event: In, send: (event: Out) => void): Iterable<ReplyEvent>;
  /** Gives what is left when the source has ended, such as calls that were gathered from deltas. */
  end?(send: (event: Out) => void): Iterable<ReplyEvent>;
  /** Called for an event after which nothing could be released, to keep a stream with a timeout alive. */
  idle?(event: In, send: (event: Out) => void): void;
}

interface Sink<Out> {
  /** What has been sent, and not yet read. */
  readonly sent: Out[];
  readonly signal: AbortSignal | undefined;
  send(event: Out): void;
  take(events: Iterable<ReplyEvent>): Promise<void>;
  cancel(): void;
}

/** Pulls a source's events through a reply, and cancels both however the reading ends. */
export function pullEvents<In, Out>(
  events: AsyncIterable<In> | ReadableStream<In>,
  translator: Translator<In, Out>,
  { sent, signal, send, take, cancel }: Sink<Out>,
): AsyncIterableIterator<Out> {
  const source = sourceOf(events);
  const stopped = new AbortController();
  let [reading, exhausted] = [false, false];

  async function close(): Promise<void> {
    if (stopped.signal.aborted) return;
    stopped.abort();
    cancel();
    if (!exhausted) await cancelSource(source, reading);
  }

  async function step(): Promise<void> {
    signal?.throwIfAborted();
    reading = true;
    const next = wait(Promise.resolve(source.next()), { signal });
    const read = (await wait(next, { signal: stopped.signal })) as IteratorResult<In>;
    [reading, exhausted] = [false, !!read.done];
    // An aborted source may end as if it were whole, and the held text must not be released then.
    signal?.throwIfAborted();
    if (read.done) {
      await take(translator.end?.(send) ?? []);
      return take([{ type: "end" }]);
    }
    await take(translator.read(read.value, send));
    if (sent.length === 0) translator.idle?.(read.value, send);
  }

  async function* pull(): AsyncGenerator<Out> {
    try {
      while (!exhausted && !stopped.signal.aborted) {
        await step();
        for (const event of sent.splice(0)) {
          signal?.throwIfAborted();
          if (!stopped.signal.aborted) yield event;
        }
      }
    } catch (error) {
      if (!stopped.signal.aborted) throw error;
    } finally {
      await close();
    }
  }

  return closing(pull(), close);
}
