// Every request of the client passes here. The `fetch` option would not do: what it throws is retried.
import { failure } from "@baluster/core";
import type OpenAI from "openai";
import type { APIPromise } from "openai";
import { checkCompletion } from "./chat/reply.js";
import { checkChatRequest } from "./chat/request.js";
import { ChunkGuard } from "./chat/stream.js";
import { checkedResponse, guardEvents, streamedResponse } from "./delivery.js";
import { checkResponse } from "./responses/reply.js";
import { checkResponsesRequest } from "./responses/request.js";
import { ResponseEventGuard } from "./responses/stream.js";
import type { Session } from "./session.js";
import { type Exchange, type Fields, fieldsOf, isFields, wordOf } from "./wire.js";

export type RequestOptions = Awaited<Parameters<OpenAI["request"]>[0]>;
type Props = Parameters<Parameters<APIPromise<unknown>["_thenUnwrap"]>[0]>[1];

const CHAT = { checkRequest: checkChatRequest, checkReply: checkCompletion, Events: ChunkGuard };
const RESPONSES = {
  checkRequest: checkResponsesRequest,
  checkReply: checkResponse,
  Events: ResponseEventGuard,
};

/** "new": input goes out and a reply comes back. "input": no reply does. "stored": an earlier reply does. */
const ROUTES = [
  [/^post .*\/chat\/completions$/, CHAT, "new"],
  [/^get .*\/chat\/completions\/[^/]+$/, CHAT, "stored"],
  [/^post .*\/responses$/, RESPONSES, "new"],
  [/^post .*\/responses\/(compact|input_tokens)$/, RESPONSES, "input"],
  [/^get .*\/responses\/[^/]+$|^post .*\/responses\/[^/]+\/cancel$/, RESPONSES, "stored"],
] as const;

const segmentsOf = ({ path }: RequestOptions) => (path.split("?", 1)[0] ?? "").split("/").filter(Boolean);

export function reportRequest({ run }: Session, options: RequestOptions): RequestOptions {
  const resource = wordOf(segmentsOf(options)[0]);
  if (resource !== "models") run.uninspected("input", `this request to /${resource}`);
  return options;
}

interface Prepared {
  readonly options: RequestOptions;
  readonly reply?: { readonly api: typeof CHAT | typeof RESPONSES; readonly exchange: Exchange };
}

async function prepare(session: Session, options: RequestOptions): Promise<Prepared> {
  const line = `${options.method.toLowerCase()} /${segmentsOf(options).join("/")}`;
  const [, api, kind] = ROUTES.find(([pattern]) => pattern.test(line)) ?? [];
  if (!api) return { options: reportRequest(session, options) };
  const run = session.run.with({ signal: options.signal ?? undefined });
  if (kind === "stored") {
    if (fieldsOf(options.query).starting_after !== undefined) {
      run.uninspected("output", "a match that began before starting_after");
    }
    return { options, reply: { api, exchange: { session, run, format: "text", stored: true } } };
  }
  if (Object.prototype.toString.call(options.body) !== "[object Object]") {
    throw failure("the request's body cannot be checked: pass a plain object");
  }
  const { body, messages, format } = await api.checkRequest(session, run, options.body as Fields);
  const exchange = { session, run: run.with({ messages }), format };
  return { options: { ...options, body }, reply: kind === "new" ? { api, exchange } : undefined };
}

async function deliver(
  { options, reply }: Prepared,
  sent: APIPromise<unknown>,
): Promise<Props & { read(): unknown }> {
  if (!reply) {
    // The body stays unread until the caller asks for it, as it may want the raw response.
    const { responsePromise } = sent as unknown as { responsePromise: Promise<Props> };
    return { ...(await responsePromise), read: () => sent };
  }
  const { api, exchange } = reply;
  const { data, props } = await sent._thenUnwrap((data, props) => ({ data, props }));
  if (props.options.stream) {
    const stream = guardEvents(data, () => new api.Events(exchange), options.signal);
    return { ...props, response: streamedResponse(props.response, stream), read: () => stream };
  }
  if (!isFields(data)) throw failure("the reply cannot be checked, as it is not a JSON object");
  // In place, to keep `_request_id`.
  Object.assign(data, await api.checkReply(exchange, data));
  return { ...props, response: checkedResponse(props.response, data), read: () => data };
}

export function guardRequest(
  client: OpenAI,
  session: Session,
  given: Promise<RequestOptions>,
  retries?: number | null,
): APIPromise<unknown> {
  const prepared = given.then((options) => prepare(session, options));
  const sent = client.request(
    prepared.then(({ options }) => options),
    retries,
  );
  // If the input is blocked, `sent` rejects with the same error.
  const delivered = prepared
    .catch((error: unknown) => sent.then(() => Promise.reject(error)))
    .then((ready) => deliver(ready, sent))
    .catch(async (error: unknown) => {
      const { signal } = await given;
      if (!signal?.aborted || error !== signal.reason) throw error;
      throw new (client.constructor as typeof OpenAI).APIUserAbortError();
    });
  // The client's own classes, as a program may load both builds of the package.
  const Class = sent.constructor as typeof APIPromise;
  return new Class(client, delivered, async () => (await delivered).read());
}
