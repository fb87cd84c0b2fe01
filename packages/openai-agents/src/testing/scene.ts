import { Agent, type AgentOptions } from "@openai/agents";
import type { Turn } from "../../../testkit/src/testing/index.ts";
import { CONTEXT, EMAIL, serve, supportTools, watchedRunner } from "../../../testkit/src/testing/index.ts";
import { type GuardOptions, withGuards } from "../index.js";
import { responsesModel, toolsOf } from "./drive.ts";

/** A user's request that holds an e-mail address. */
export const ASK = `I am ${EMAIL}. Please refund my order.`;
/** A scripted reply that ends the run. */
export const DONE = { text: "Done." };

/** One test's server and runner, and the means to build agents on them. */
export async function scene(script: Turn[], policy: Parameters<typeof watchedRunner>[0] = {}) {
  const server = await serve(...script);
  const { tools, ran } = supportTools();
  const { runner, uninspected } = watchedRunner(policy);
  const plain = (settings: Partial<AgentOptions<unknown, any>> = {}) =>
    new Agent({ name: "Support", model: responsesModel(server.url), tools: toolsOf(tools), ...settings });
  const guard = (agent = plain(), options?: GuardOptions) => withGuards(runner, agent, CONTEXT, options);
  return { server, tools, ran, runner, uninspected, plain, guard };
}
