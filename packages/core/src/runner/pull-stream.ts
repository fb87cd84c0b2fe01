import { misuse } from "../contract/error.js";
import type { TraceEntry } from "../contract/result.js";
import type { OpenStream } from "./open-stream.js";
import { wait } from "./wait.js";

export type Chunks = AsyncIterable<string> | Iterable<string> | ReadableStream<string>;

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
    const returned = (async () => source.return?.())().catch(() => {});
    // A generator answers `return` only after its pending `next`, which may never come.
    if (!reading) await returned;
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
