// A checked reply in the forms that a client hands out: a `Stream`, and the `Response` of `asResponse()`.
import type { Fields } from "./json.js";
import type { Stream, StreamClass } from "./sdk.js";

/** `check` rewrites the events, and `rethrow` gets its error. `signal` is the one that the request was given. */
export function checkedStream(
  source: Stream,
  signal: AbortSignal | null | undefined,
  check: (events: AsyncIterable<Fields>) => AsyncIterable<Fields>,
  rethrow: (error: unknown) => Promise<never>,
): Stream {
  // A block aborts the provider's request. The reader has its own controller, or it would see an abort and not the block.
  const [inner, outer] = [source.controller, new AbortController()];
  outer.signal.addEventListener("abort", () => inner.abort());
  inner.signal.addEventListener("abort", () => signal?.aborted && outer.abort());
  const aborted = new Error("aborted");
  async function* events() {
    yield* source;
    // After an abort the source seems to end, and the held text must not be released.
    if (inner.signal.aborted) throw aborted;
  }
  async function* checked() {
    try {
      yield* check(events());
    } catch (error) {
      inner.abort();
      // The client's own streams end without an error when they are aborted, so this one does too.
      if (error === aborted || (signal?.aborted && error === signal.reason)) outer.abort();
      else await rethrow(error);
    }
  }
  return new (source.constructor as StreamClass)(checked, outer);
}

export function withBody(original: Response, body: BodyInit): Response {
  const headers = new Headers(original.headers);
  for (const name of ["content-length", "content-encoding"]) headers.delete(name);
  const response = new Response(body, { status: original.status, statusText: original.statusText, headers });
  return Object.defineProperty(response, "url", { value: original.url });
}

/** Reads `stream` only if the body is read. */
export function serverSentEvents(stream: Stream): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  let events: AsyncIterator<Fields> | undefined;
  let named = false;
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(controller) {
      events ??= stream[Symbol.asyncIterator]();
      const { done, value } = await events.next();
      // An API with named events sends no `[DONE]` line.
      if (!done) named = /^[\w.]+$/.test(`${value.type ?? ""}`);
      if (done && !named) controller.enqueue(encoder.encode("data: [DONE]\n\n"));
      if (done) return controller.close();
      const name = named ? `event: ${value.type}\n` : "";
      controller.enqueue(encoder.encode(`${name}data: ${JSON.stringify(value)}\n\n`));
    },
    cancel: () => stream.controller.abort(),
  };
  return new ReadableStream(source, { highWaterMark: 0 });
}
