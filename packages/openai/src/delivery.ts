// A checked reply in the forms that the client hands out: a `Stream`, and the `Response` of `asResponse()`.
import type { Stream } from "openai/streaming";
import { type EventGuard, type Fields, fieldsOf } from "./wire.js";

export function guardEvents(
  given: unknown,
  open: () => EventGuard,
  caller?: AbortSignal | null,
): Stream<Fields> {
  const source = given as Stream<Fields>;
  const { signal } = source.controller;
  async function* checked() {
    const guard = open();
    try {
      for await (const event of source) yield* await guard.take(fieldsOf(event));
      // After an abort the source seems to end, and the held text must not be released.
      if (!signal.aborted) yield* await guard.end();
    } catch (error) {
      // The client's streams end in silence when they are aborted.
      if (!caller?.aborted || error !== caller.reason) throw error;
    } finally {
      guard.cancel();
    }
  }
  return new (source.constructor as typeof Stream)(checked, source.controller);
}

function withBody(original: Response, body: BodyInit): Response {
  const headers = new Headers(original.headers);
  for (const name of ["content-length", "content-encoding"]) headers.delete(name);
  const response = new Response(body, { status: original.status, statusText: original.statusText, headers });
  return Object.defineProperty(response, "url", { value: original.url });
}

export const checkedResponse = (original: Response, data: Fields): Response =>
  withBody(original, JSON.stringify(data));

/** Reads `stream` only if the body is read. */
export function streamedResponse(original: Response, stream: Stream<Fields>): Response {
  const encoder = new TextEncoder();
  let events: AsyncIterator<Fields> | undefined;
  let named = false;
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(controller) {
      events ??= stream[Symbol.asyncIterator]();
      const { done, value } = await events.next();
      // The Responses API names its events, and has no closing line.
      if (!done) named = /^[\w.]+$/.test(`${value.type ?? ""}`);
      if (done && !named) controller.enqueue(encoder.encode("data: [DONE]\n\n"));
      if (done) return controller.close();
      const name = named ? `event: ${value.type}\n` : "";
      controller.enqueue(encoder.encode(`${name}data: ${JSON.stringify(value)}\n\n`));
    },
    cancel: () => stream.controller.abort(),
  };
  return withBody(original, new ReadableStream(source, { highWaterMark: 0 }));
}
