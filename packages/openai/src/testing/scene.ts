import type { Turn } from "../../../../docs/examples/scripted-server/index.ts";
import { CONTEXT, EMAIL, serve, supportTools, watchedRunner } from "../../../../scripts/adapter-job/index.ts";
import { type AdapterOptions, withGuards } from "../index.js";
import { clientAt } from "./drive.ts";

export const ASK = `I am ${EMAIL}. Please refund my order.`;
export const DONE = { text: "Done." };
export const model = "scripted";
export const chat = (content = ASK) => ({ model, messages: [{ role: "user" as const, content }] });

/** One test's server, runner and guarded client. */
export async function scene(
  script: Turn[] = [],
  policy: Parameters<typeof watchedRunner>[0] = {},
  options?: AdapterOptions,
) {
  const server = await serve(...script);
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
