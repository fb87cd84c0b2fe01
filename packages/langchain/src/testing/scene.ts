import { MemorySaver } from "@langchain/langgraph";
import { createAgent } from "langchain";
import type { Turn } from "../../../testkit/src/testing/index.ts";
import {
  all,
  CONTEXT,
  EMAIL,
  serve,
  supportTools,
  watchedRunner,
} from "../../../testkit/src/testing/index.ts";
import { type AdapterOptions, withGuards } from "../index.js";
import { modelAt, toolsOf } from "./drive.ts";

/** An agent's input with one user message. */
export const say = (content: unknown): any => ({ messages: [{ role: "user", content }] });
/** A user's request that holds an e-mail address. */
export const ASK = say(`I am ${EMAIL}. Please refund my order.`);
/** A scripted reply that ends the run. */
export const DONE = { text: "Done." };
/** The config that puts a run in a thread. */
export const THREAD = { configurable: { thread_id: "thread-1" } };

/** Reads a stream into an array. */
export const collect = async (stream: AsyncIterable<any> | Promise<AsyncIterable<any>>) => all(await stream);

/** One test's server and runner, and the means to build agents on them. */
export async function scene(script: Turn[], policy: Parameters<typeof watchedRunner>[0] = {}) {
  const server = await serve(...script);
  const { tools, ran } = supportTools();
  const { runner, uninspected } = watchedRunner(policy);
  const settings = { model: modelAt(server.url), tools: toolsOf(tools), checkpointer: new MemorySaver() };
  const guarded = (more: object = {}, options?: AdapterOptions): any =>
    createAgent(withGuards(runner, { ...settings, ...more }, CONTEXT, options));
  return { server, tools, ran, runner, uninspected, settings, guarded };
}
