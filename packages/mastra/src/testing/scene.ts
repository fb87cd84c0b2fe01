import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import {
  CONTEXT,
  EMAIL,
  serve,
  supportTools,
  type Turn,
  watchedRunner,
} from "../../../testkit/src/testing/index.ts";
import { type AdapterOptions, type RequestScopedContext, withGuards } from "../index.js";
import { modelAt, toolsOf } from "./drive.ts";

/** A user's request that holds an e-mail address. */
export const ASK = `I am ${EMAIL}. Please refund my order.`;
/** The refund calls that are expected to have run, one for each amount. */
export const refunded = (...amounts: number[]) =>
  amounts.map((amount) => ["refund", { email: EMAIL, amount }]);

/** One test's server, runner and tools. `guard` makes an agent, whose settings override that model and those tools. */
export async function scene(script: Turn[] = [], policy: Parameters<typeof watchedRunner>[0] = {}) {
  const server = await serve(...script);
  const { tools: functions, ran } = supportTools();
  const { runner, uninspected } = watchedRunner(policy);
  const [model, tools, storage] = [modelAt(server.url), toolsOf(functions), new InMemoryStore()];
  const plain = { id: "support", name: "Support", instructions: "Help the customer.", model, tools };
  function guard(settings: object = {}, options?: AdapterOptions, context: RequestScopedContext = CONTEXT) {
    const agent = new Agent(withGuards(runner, { ...plain, ...settings }, context, options));
    new Mastra({ agents: { agent }, storage, logger: false });
    return agent;
  }
  return { server, plain, model, tools, storage, ran, runner, uninspected, guard };
}
