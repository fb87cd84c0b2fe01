import { onTestFinished } from "vitest";
import {
  CONTEXT,
  chatCompletions,
  EMAIL,
  responses,
  scriptedServer,
  supportTools,
  type Turn,
  watchedRunner,
} from "../../../testkit/src/testing/index.ts";
import { type AdapterOptions, withGuards } from "../index.js";
import { clientAt } from "./drive.ts";

/** A user's request that holds an e-mail address. */
export const ASK = `I am ${EMAIL}. Please refund my order.`;
/** A scripted reply that ends the run. */
export const DONE = { text: "Done." };
/** The model's name in requests. */
export const model = "scripted";
/** A request with one user message. */
export const chat = (content = ASK) => ({ model, messages: [{ role: "user" as const, content }] });

/** Any other endpoint is answered too. */
const formats = [
  { ...responses, accepts: (path: string) => path.includes("/responses") },
  { ...chatCompletions, accepts: () => true },
].map((format) => ({
  ...format,
  streams: (path: string, body: string) => /stream=true|"stream":true/.test(path + body),
}));

/** One test's server, runner and guarded client. */
export async function scene(
  script: Turn[] = [],
  policy: Parameters<typeof watchedRunner>[0] = {},
  options?: AdapterOptions,
) {
  const server = await scriptedServer(script, { formats });
  onTestFinished(server.close);
  const { runner, uninspected } = watchedRunner(policy);
  const plain = clientAt(server.url);
  const client = withGuards(runner, plain, CONTEXT, options);
  const sent = (at = 0) => JSON.parse(server.bodies[at] ?? "null");
  return { server, sent, runner, plain, client, uninspected, ...supportTools() };
}

/** A chunk of Chat Completions. */
export const chunk = (delta: object, more: object = {}) => ({
  id: "chatcmpl-1",
  object: "chat.completion.chunk",
  choices: [{ index: 0, delta, finish_reason: null, ...more }],
});
