import type Anthropic from "@anthropic-ai/sdk";
import type { Context, Runner } from "@baluster/core";
import { type AdapterOptions, guardRun } from "@baluster/core/adapter";
import {
  fieldsOf,
  type GuardedClient,
  guardClient,
  type Route,
  withGuardErrors,
} from "@baluster/core/adapter/client";
import { checkBatchRequest, checkBatchResults } from "./batches.js";
import { checkMessage } from "./reply.js";
import { checkRequest } from "./request.js";
import { checkEvents } from "./stream.js";
import { guardToolRunner } from "./tool-runner.js";

/** The client fetches a batch's results from this URL, so guards must not change it. */
const keep = ["results_url"];

const ROUTES: readonly Route[] = [
  { match: /^post .*\/messages$/, request: checkRequest, whole: checkMessage, stream: checkEvents },
  { match: /^post .*\/messages\/count_tokens$/, request: checkRequest },
  { match: /^post .*\/messages\/batches$/, request: checkBatchRequest, keep },
  { match: /^get .*\/messages\/batches\/[^/]+\/results$/, stream: checkBatchResults, lines: true },
  { match: /^(get|delete) .*\/messages\/batches\/[^/]+$|^post .*\/messages\/batches\/[^/]+\/cancel$/, keep },
];

type Methods = Record<string, (...args: unknown[]) => unknown>;

/**
 * Patches a method so that its result passes through `change`. Does nothing if this client version lacks the
 * method.
 */
function after(target: unknown, name: string, change: (given: unknown) => unknown): void {
  const method = (target as Methods)[name];
  if (method) (target as Methods)[name] = (...args) => change(method.apply(target, args));
}

/**
 * Makes a thread's streams throw the `GuardrailError` itself. A thread, also the tool runner's, creates its own
 * streams and starts each with `_stream`.
 */
function withThreadErrors(thread: unknown): unknown {
  const start = (thread as Methods)._stream?.bind(thread);
  (thread as Methods)._stream = (stream, ...rest) => start?.(withGuardErrors(stream), ...rest);
  after(thread, "fork", withThreadErrors);
  return thread;
}

function adapt(name: string, value: unknown, guarded: GuardedClient<Anthropic>): unknown {
  if (!value) return value;
  if (name === "messages") after(value, "stream", withGuardErrors);
  if (name === "beta") {
    const { messages } = value as Anthropic["beta"];
    const { toolRunner } = messages;
    after(messages, "stream", withGuardErrors);
    after(messages, "thread", withThreadErrors);
    after(messages, "_toolRunnerThread", (made) => withThreadErrors(fieldsOf(made).thread) && made);
    Object.assign(messages, { toolRunner: guardToolRunner(guarded, toolRunner) });
  }
  if (name !== "openTelemetry") return value;
  // The client would record each prompt in its traces before guards have seen it.
  return { ...value, traces: { ...fieldsOf(fieldsOf(value).traces), contentMode: "metadata_only" } };
}

/**
 * Returns a guarded copy of an Anthropic client, with guards on Messages, in the beta namespace too. It is bound to
 * one context, so make one for each request.
 *
 * @example
 * ```ts
 * import Anthropic from "@anthropic-ai/sdk";
 * import { withGuards } from "@baluster/anthropic";
 * import { createRunner } from "@baluster/core";
 * import { pii } from "@baluster/pii";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const anthropic = withGuards(runner, new Anthropic(), { userId: "user-1" });
 * await anthropic.messages.create({ model: "model-name", max_tokens: 1024, messages: [{ role: "user", content: "Hello" }] });
 * ```
 */
export function withGuards<Client extends Anthropic, Deps = unknown>(
  runner: Runner<Deps>,
  client: Client,
  context?: Context<Deps>,
  options?: AdapterOptions,
): Client {
  const run = guardRun(runner, context, options);
  if (typeof client?.request !== "function" || !client.messages) {
    throw new TypeError("[baluster] withGuards takes a client after the runner, such as new Anthropic()");
  }
  return guardClient<Anthropic>(run, client, { routes: ROUTES, adapt }) as Client;
}
