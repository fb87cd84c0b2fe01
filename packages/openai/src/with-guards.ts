import type { Context, Runner } from "@baluster/core";
import { type AdapterOptions, guardRun } from "@baluster/core/adapter";
import { type Fields, type GuardedClient, guardClient, withGuardErrors } from "@baluster/core/adapter/client";
import type OpenAI from "openai";
import { ROUTES } from "./routes.js";
import { withGuardedFunctions } from "./tools/run-tools.js";

type Helpers = Record<"stream" | "runTools", (...args: unknown[]) => unknown>;

function adapt(name: string, resource: unknown, guarded: GuardedClient<OpenAI>): unknown {
  // HTTP requests read the key from the unguarded client. Realtime reads it here, for a socket that guards cannot
  // see.
  if (name === "apiKey")
    guarded.run.uninspected("input", "a connection that is opened with the client's key");
  if (name !== "chat" && name !== "responses") return resource;
  const helpers = (name === "chat" ? (resource as Fields).completions : resource) as Helpers;
  const { stream, runTools } = helpers;
  helpers.stream = (...args) => withGuardErrors(stream.apply(helpers, args));
  if (name === "responses") return resource;
  helpers.runTools = (body, options) => {
    const { client, tools } = guarded.fork();
    return withGuardErrors(
      runTools.call(client.chat.completions, withGuardedFunctions(tools, body), options),
    );
  };
  return resource;
}

/**
 * Returns a guarded copy of an OpenAI client, with guards on Chat Completions, Responses and Conversations. It is
 * bound to one context, so make one for each request.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { withGuards } from "@baluster/openai";
 * import { pii } from "@baluster/pii";
 * import OpenAI from "openai";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const openai = withGuards(runner, new OpenAI(), { userId: "user-1" });
 * const response = await openai.responses.create({ model: "model-name", input: "Hello" });
 * ```
 */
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
  return guardClient<OpenAI>(run, client, { routes: ROUTES, adapt }) as Client;
}
