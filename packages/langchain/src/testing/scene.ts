import { MemorySaver } from "@langchain/langgraph";
import { createAgent } from "langchain";
import type { Turn } from "../../../../docs/examples/scripted-server/index.ts";
import { CONTEXT, EMAIL, serve, supportRunner, supportTools } from "../../../../scripts/adapter-job/index.ts";
import { type AdapterOptions, withGuards } from "../index.js";
import { modelAt, toolsOf } from "./drive.ts";

export const say = (content: unknown): any => ({ messages: [{ role: "user", content }] });
export const ASK = say(`I am ${EMAIL}. Please refund my order.`);
export const DONE = { text: "Done." };
export const THREAD = { configurable: { thread_id: "thread-1" } };

export async function collect(stream: AsyncIterable<any> | Promise<AsyncIterable<any>>): Promise<any[]> {
  const items = [];
  for await (const item of await stream) items.push(item);
  return items;
}

/** One test's server and runner, and the means to build agents on them. */
export async function scene(script: Turn[], policy: Parameters<typeof supportRunner>[0] = {}) {
  const server = await serve(...script);
  const { tools, ran } = supportTools();
  const uninspected: unknown[] = [];
  const runner = supportRunner({
    ...policy,
    onTrace: (entry) => void (entry.guard === "uninspected" && uninspected.push(entry.reason)),
  });
  const settings = { model: modelAt(server.url), tools: toolsOf(tools), checkpointer: new MemorySaver() };
  const guarded = (more: object = {}, options?: AdapterOptions): any =>
    createAgent(withGuards(runner, { ...settings, ...more }, CONTEXT, options));
  return { server, tools, ran, runner, uninspected, settings, guarded };
}
