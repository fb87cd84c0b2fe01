import { type Context, GuardrailError, type Runner } from "@baluster/core";
import { type AdapterOptions, guardRun } from "@baluster/core/adapter";
import type OpenAI from "openai";
import { guardRequest, type RequestOptions, reportRequest } from "./request.js";
import { guardedClients, newSession, type Session } from "./session.js";
import { withGuardedFunctions } from "./tools/run-tools.js";
import { type Fields, fieldsOf } from "./wire.js";

type Method = (...args: unknown[]) => unknown;

/** The client's event helpers wrap any error in an `OpenAIError`. This gives a guard's error back. */
function withGuardErrors(helper: unknown): unknown {
  const events = helper as { _emit: Method };
  const emit = events._emit.bind(helper);
  events._emit = (event, ...args) => {
    const { cause } = fieldsOf(args[0]);
    return event === "error" && GuardrailError.is(cause) ? emit(event, cause) : emit(event, ...args);
  };
  return helper;
}

/** A resource, such as `chat`, made anew, so that it and its helpers send every request through `guarded`. */
function rebuild(name: string, resource: object, guarded: OpenAI, forRunTools: () => [OpenAI, Session]) {
  const rebuilt = new (resource.constructor as new (client: OpenAI) => Fields)(guarded);
  if (name !== "chat" && name !== "responses") return rebuilt;
  const api = (name === "chat" ? rebuilt.completions : rebuilt) as Record<"stream" | "runTools", Method>;
  const { stream, runTools } = api;
  api.stream = (...args) => withGuardErrors(stream.apply(api, args));
  if (name === "responses") return rebuilt;
  api.runTools = (body, options) => {
    const [client, session] = forRunTools();
    return withGuardErrors(
      runTools.call(client.chat.completions, withGuardedFunctions(session, body), options),
    );
  };
  return rebuilt;
}

function guardClient<Client extends OpenAI>(client: Client, session: Session): Client {
  const request = (options: RequestOptions | Promise<RequestOptions>, retries?: number | null) =>
    guardRequest(client, session, Promise.resolve(options), retries);
  const verb = (method: string) => (path: string, options?: object) =>
    request(Promise.resolve(options).then((given) => ({ method, path, ...given }) as RequestOptions));
  const requestAPIList = (Page: never, options: RequestOptions | Promise<RequestOptions>) =>
    client.requestAPIList(
      Page,
      Promise.resolve(options).then((given) => reportRequest(session, given)),
    );
  const replaced = new Map<PropertyKey, unknown>(
    Object.entries({
      ...Object.fromEntries(["get", "post", "put", "patch", "delete"].map((name) => [name, verb(name)])),
      request,
      requestAPIList,
      getAPIList: (path: string, Page: never, options?: object) =>
        requestAPIList(
          Page,
          Promise.resolve(options).then((given) => ({ method: "get", path, ...given })),
        ),
      withOptions: (options: object) => guardClient(client.withOptions(options), session),
      // Requests build their address on the client itself, so this caller means to connect on its own.
      buildURL(...args: Parameters<OpenAI["buildURL"]>) {
        session.run.uninspected("input", "a connection of its own, such as a WebSocket");
        return client.buildURL(...args);
      },
    }),
  );

  function forRunTools(): [OpenAI, Session] {
    const own: Session = { ...newSession(session.run), checkedLater: "all" };
    return [guardClient(client, own), own];
  }

  const guarded: Client = new Proxy(client, {
    get(_, key) {
      if (replaced.has(key)) return replaced.get(key);
      const value: unknown = Reflect.get(client, key);
      // The client's methods use private fields, which a proxy lacks.
      if (typeof value === "function") return key === "constructor" ? value : value.bind(client);
      if (!fieldsOf(value)._client) return value;
      return replaced.set(key, rebuild(String(key), value as object, guarded, forRunTools)).get(key);
    },
  });
  guardedClients.set(guarded, { client, session });
  return guarded;
}

/** Gives a client that is used as `client` is, with guards on Chat Completions and Responses. */
export function withGuards<Client extends OpenAI, Deps = unknown>(
  runner: Runner<Deps>,
  client: Client,
  context?: Context<Deps>,
  options?: AdapterOptions,
): Client {
  const run = guardRun(runner, context, options);
  if (typeof client?.request !== "function" || !client.chat) {
    throw new TypeError("[baluster] withGuards takes a client after the runner, such as new OpenAI()");
  }
  if (guardedClients.has(client)) {
    throw new TypeError("[baluster] this client has guards already: give withGuards the plain one");
  }
  return guardClient(client, newSession(run));
}
