import { GuardrailError, misuse } from "../../contract/error.js";
import type { GuardedRun } from "../guarded-run.js";
import { type Fields, fieldsOf } from "./json.js";
import { guardRequest, reportRequest, type Session } from "./request.js";
import type { Route } from "./route.js";
import type { RequestOptions, Sdk } from "./sdk.js";
import { ClientTools } from "./tools.js";

/** What is particular to one provider's client. */
export interface ClientApi<Client extends object> {
  readonly routes: readonly Route[];
  /** Gives a property of the guarded client, such as `chat`, with guards on its helpers. */
  adapt(name: string, value: unknown, guarded: GuardedClient<Client>): unknown;
}

/** A client with guards, and its internals. */
export interface GuardedClient<Client extends object> {
  /** The client with guards. It has the same methods as the plain one. */
  readonly client: Client;
  /** The client that was given, which has no guards. */
  readonly plain: Client;
  readonly run: GuardedRun;
  readonly tools: ClientTools;
  /** A guarded client for one run of a tool runner, which has its own tools. `onBlock` is called on each block. */
  fork(onBlock?: (error: GuardrailError) => void): GuardedClient<Client>;
}

type Later<T> = T | Promise<T>;

const known = new WeakMap<object, GuardedClient<object>>();

/** The internals of a client that `guardClient` has made. Undefined for any other. */
export const guardedClientOf = <Client extends object>(client: Client): GuardedClient<Client> | undefined =>
  known.get(client) as GuardedClient<Client> | undefined;

function requestMethods(sdk: Sdk, session: Session) {
  const request = (options: Later<RequestOptions>, retries?: number | null) =>
    guardRequest(sdk, session, Promise.resolve(options), retries);
  const requestAPIList = (Page: unknown, options: Later<RequestOptions>) =>
    sdk.requestAPIList(
      Page,
      Promise.resolve(options).then((given) => reportRequest(session.run, given)),
    );
  const at = async (method: string, path: string, more?: Later<object>) => ({
    method,
    path,
    ...(await more),
  });
  const verbs = ["get", "post", "put", "patch", "delete"].map((verb) => [
    verb,
    (path: string, options?: object) => request(at(verb, path, options)),
  ]);
  return {
    ...Object.fromEntries(verbs),
    request,
    requestAPIList,
    getAPIList: (path: string, Page: unknown, options?: object) =>
      requestAPIList(Page, at("get", path, options)),
    // Guarded requests call this on the plain client. Whoever calls it here is about to connect without guards.
    buildURL(...args: unknown[]) {
      session.run.uninspected("input", "a connection of its own, such as a WebSocket");
      return sdk.buildURL(...args);
    },
  };
}

function wrap<Client extends object>(plain: Client, api: ClientApi<Client>, session: Session) {
  const sdk = plain as Sdk;
  const replaced = new Map<PropertyKey, unknown>(Object.entries(requestMethods(sdk, session)));
  replaced.set("withOptions", (more: object) => wrap(sdk.withOptions(more) as Client, api, session).client);
  const client: Client = new Proxy(plain, {
    get(_, key) {
      if (replaced.has(key)) return replaced.get(key);
      const value: unknown = Reflect.get(plain, key);
      // The client's methods use private fields, which a proxy lacks.
      if (typeof value === "function") return key === "constructor" ? value : value.bind(plain);
      if (!fieldsOf(value)._client) return api.adapt(String(key), value, guarded);
      // A resource is made anew, so that it and its helpers send every request through the proxy.
      const Resource = fieldsOf(value).constructor as new (client: Client) => Fields;
      return replaced.set(key, api.adapt(String(key), new Resource(client), guarded)).get(key);
    },
  });
  const guarded: GuardedClient<Client> = {
    client,
    plain,
    run: session.run,
    tools: session.tools,
    fork: (onBlock) => wrap(plain, api, { ...session, tools: new ClientTools(session.run), onBlock }),
  };
  known.set(client, guarded);
  return guarded;
}

/**
 * Puts guards on a client that is built as OpenAI's and Anthropic's are: every request that `api` has a route
 * for is checked, with its reply in each form that the client hands out, and any other is reported.
 */
export function guardClient<Client extends object>(
  run: GuardedRun,
  client: Client,
  api: ClientApi<Client>,
): Client {
  if (known.has(client)) throw misuse("this client has guards already: give withGuards the plain one");
  return wrap(client, api, { run, routes: api.routes, tools: new ClientTools(run) }).client;
}

/** A client's event helpers wrap any error in one of their own. This makes one give a guard's error back. */
export function withGuardErrors<Helper>(helper: Helper): Helper {
  const events = helper as { _emit(event: string, ...args: unknown[]): unknown };
  const emit = events._emit.bind(helper);
  events._emit = (event, ...args) => {
    const { cause } = fieldsOf(args[0]);
    return event === "error" && GuardrailError.is(cause) ? emit(event, cause) : emit(event, ...args);
  };
  return helper;
}
