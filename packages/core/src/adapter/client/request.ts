// Every request of a client passes here. The `fetch` option cannot be used, as the client retries what it throws.
import { failure, GuardrailError } from "../../contract/error.js";
import type { GuardedRun } from "../guarded-run.js";
import { checkedStream, serverSentEvents, withBody } from "./delivery.js";
import { cleanError } from "./errors.js";
import { fieldsOf, isFields, overwrite, wordOf } from "./json.js";
import type { Exchange, Route } from "./route.js";
import type * as sdk from "./sdk.js";
import type { ClientTools } from "./tools.js";

/** What the requests of one guarded client share. */
export interface Session {
  readonly run: GuardedRun;
  readonly routes: readonly Route[];
  readonly tools: ClientTools;
  /** Called on each block, for a helper that would swallow the error. */
  readonly onBlock?: ((error: GuardrailError) => void) | undefined;
}

interface Prepared {
  readonly options: sdk.RequestOptions;
  readonly guarded?: { readonly route: Route; readonly exchange: Exchange };
}

type Delivered = sdk.ResponseProps & { read(): unknown };

const segmentsOf = (path: string) => (path.split("?", 1)[0] ?? "").split("/").filter(Boolean);

export function reportRequest(run: GuardedRun, options: sdk.RequestOptions): sdk.RequestOptions {
  const resource = wordOf(segmentsOf(options.path).find((segment) => segment !== "v1"));
  if (resource !== "models") run.uninspected("input", `this request to /${resource}`);
  return options;
}

async function prepare(session: Session, options: sdk.RequestOptions): Promise<Prepared> {
  const line = `${options.method.toLowerCase()} /${segmentsOf(options.path).join("/")}`;
  const route = session.routes.find(({ match }) => match.test(line));
  if (!route) return { options: reportRequest(session.run, options) };
  const run = session.run.with({ signal: options.signal ?? undefined });
  const exchange = { run, tools: session.tools, stored: !route.request, query: fieldsOf(options.query) };
  if (!route.request) return { options, guarded: { route, exchange } };
  if (Object.prototype.toString.call(options.body ?? {}) !== "[object Object]") {
    throw failure("the request's body cannot be checked: pass a plain object");
  }
  // Check the JSON that the provider gets, because `toJSON` can output text that is not in an object's fields.
  const written = JSON.parse(JSON.stringify(options.body ?? {}));
  const { body, messages, format } = await route.request(exchange, written);
  return {
    options: { ...options, body },
    guarded: { route, exchange: { ...exchange, run: run.with({ messages }), format } },
  };
}

async function rethrow({ run, onBlock }: Session, error: unknown): Promise<never> {
  if (GuardrailError.is(error)) onBlock?.(error);
  else await cleanError(run, error);
  throw error;
}

async function deliver(session: Session, prepared: Prepared, sent: sdk.ApiPromise): Promise<Delivered> {
  // The body stays unread until the caller asks for it, as it may want the raw response.
  if (!prepared.guarded) return { ...(await sent.responsePromise), read: () => sent };
  const { route, exchange } = prepared.guarded;
  const { data, props } = await sent._thenUnwrap((data, props) => ({ data, props }));
  const delivered = (checked: unknown, body: BodyInit) => ({
    ...props,
    // These already ran for the provider's response. Retrying again would return an unchecked response.
    retry: undefined,
    streamIdleTimeout: null,
    response: withBody(props.response, body),
    read: () => checked,
  });
  if (props.options.stream && route.stream) {
    const events = data as sdk.Stream;
    const Class = events.constructor as sdk.StreamClass;
    const source = route.lines ? Class.fromReadableStream(props.response.body, events.controller) : events;
    const check = route.stream.bind(route, exchange);
    const stream = checkedStream(source, prepared.options.signal, check, (error) => rethrow(session, error));
    const body = route.lines ? stream.toReadableStream() : serverSentEvents(stream);
    return { ...delivered(stream, body), controller: stream.controller };
  }
  if (props.options.stream || !isFields(data) || data instanceof Response) {
    throw failure("the reply cannot be checked, as it is not a JSON object");
  }
  if (route.whole) await route.whole(exchange, data);
  else overwrite(data, await exchange.run.clean(data, { keep: route.keep }));
  return delivered(data, JSON.stringify(data));
}

export function guardRequest(
  client: sdk.Sdk,
  session: Session,
  given: Promise<sdk.RequestOptions>,
  retries?: number | null,
): sdk.ApiPromise {
  const prepared = given.then((options) => prepare(session, options));
  const sent = client.request(
    prepared.then(({ options }) => options),
    retries,
  );
  // If the input is blocked, `sent` rejects with the same error.
  const delivered = prepared
    .catch((error: unknown) => sent.then(() => Promise.reject(error)))
    .then((ready) => deliver(session, ready, sent))
    .catch(async (error: unknown) => {
      const { signal } = await given;
      if (!signal?.aborted || error !== signal.reason) return rethrow(session, error);
      throw new (client.constructor as unknown as sdk.SdkClass).APIUserAbortError();
    });
  // The client's own classes, as a program may load both builds of its package.
  return new (sent.constructor as sdk.ApiPromiseClass)(client, delivered, async () =>
    (await delivered).read(),
  );
}
