import { misuse } from "../contract/error.js";
import type { TraceEntry } from "../contract/result.js";
import type { OpenStream } from "./open-stream.js";
import { wait } from "./wait.js";

/** The sources that `runner.stream` reads. Bytes must be decoded first. */
export type Chunks = AsyncIterable<string> | Iterable<string> | ReadableStream<string>;

/** The text that the guards release. A block throws `GuardrailError`, and the source is cancelled. */
export interface GuardedStream extends AsyncIterableIterator<string> {
  /** Complete once the stream has ended. */
  readonly trace: readonly TraceEntry[];
}

interface Source {
  next(): unknown;
  return?(): unknown;
}

export function sourceOf(chunks: object | string): Source {
  const given: Partial<AsyncIterable<unknown> & Iterable<unknown> & ReadableStream<unknown>> = Object(chunks);
  if (given.getReader) {
    // A reader, unlike an iterator, can cancel while a read is pending.
    const reader = given.getReader();
    return { next: () => reader.read(), return: () => reader.cancel() };
  }
  const source = given[Symbol.asyncIterator]?.() ?? given[Symbol.iterator]?.();
  if (!source) throw misuse("stream takes an iterable or a ReadableStream of strings");
  return source;
}

/** How long a source may take to clean up before the reader goes on without it. */
const CLEAN_UP_MS = 50;

/**
 * Cancels a source, and waits briefly for its clean-up. The wait must end, because one branch of a `tee()` answers
 * only when the other is cancelled too. A generator answers only after a pending `next`, so then there is no wait.
 */
export async function cancelSource(source: Source, reading: boolean): Promise<void> {
  const returned = (async () => source.return?.())().catch(() => {});
  if (!reading) await wait(returned, { timeoutMs: CLEAN_UP_MS }).then(undefined, () => {});
}

/** A generator's own `return` would skip the clean-up if reading had not begun, so this one calls `close`. */
export function closing<T>(pulled: AsyncGenerator<T>, close: () => Promise<void>): AsyncIterableIterator<T> {
  return {
    next: () => pulled.next(),
    async return() {
      await close();
      pulled.return(undefined).catch(() => {});
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** Pulls chunks through an open stream, and cancels the source however the reading ends. */
export function pullStream(chunks: Chunks, stream: OpenStream, signal?: AbortSignal): GuardedStream {
  const source = sourceOf(chunks);
  let reading = false;
  let closed = false;

  async function close(): Promise<void> {
    stream.cancel();
    if (closed) return;
    closed = true;
    await cancelSource(source, reading);
  }

  async function* pull(): AsyncGenerator<string> {
    try {
      while (!stream.done) {
        signal?.throwIfAborted();
        reading = true;
        const read = (await wait(Promise.resolve(source.next()), { signal })) as IteratorResult<string>;
        reading = false;
        closed ||= !!read.done;
        const text = await (read.done ? stream.end() : stream.push(read.value));
        if (stream.done) await close();
        if (text) yield text;
      }
    } finally {
      await close();
    }
  }

  return { ...closing(pull(), close), trace: stream.trace };
}
