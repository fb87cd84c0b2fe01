import { simulateReadableStream } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import type { Turn } from "../../../testkit/src/testing/index.ts";
import { CONTEXT, EMAIL, serve, supportTools, watchedRunner } from "../../../testkit/src/testing/index.ts";
import { type AdapterOptions, withGuards } from "../index.js";
import type { Model, StreamPart } from "../model.js";
import { modelAt, toolsOf } from "./drive.ts";

type Generated = Awaited<ReturnType<Model["doGenerate"]>>;
type Content = Generated["content"][number];

/** A user's request that holds an e-mail address. */
export const ASK = `I am ${EMAIL}. Please refund my order.`;
/** A scripted reply that ends the run. */
export const DONE = { text: "Done." };

/** One test's server, runner and tools. The settings given to `guard` override the scripted model and those tools. */
export async function scene(script: Turn[] = [], policy: Parameters<typeof watchedRunner>[0] = {}) {
  const server = await serve(...script);
  const { tools: functions, ran } = supportTools();
  const { runner, uninspected } = watchedRunner(policy);
  const [model, tools] = [modelAt(server.url), toolsOf(functions)];
  const guard = (settings: object = {}, options?: AdapterOptions) =>
    withGuards(runner, { model, tools, ...settings }, CONTEXT, options);
  return { server, model, tools, ran, runner, uninspected, guard };
}

/** The finish reason and usage of a mock reply. */
export const ENDING = {
  finishReason: { unified: "stop", raw: "stop" },
  usage: {
    inputTokens: { total: 3, noCache: 3, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 5, text: 5, reasoning: 0 },
  },
} as const;

/** A mock model that returns this content. */
export const generating = (content: Content[], more: Partial<Generated> = {}) =>
  new MockLanguageModelV4({ doGenerate: { ...ENDING, content, warnings: [], ...more } });

/** A mock model that streams these parts. */
export const streaming = (parts: StreamPart[], more: Partial<Generated> = {}) =>
  new MockLanguageModelV4({
    doStream: async () => ({
      stream: simulateReadableStream({ chunks: [...parts, { type: "finish", ...ENDING, ...more }] }),
    }),
  });

/** The stream parts of one block of text. */
export const textParts = (id: string, ...deltas: string[]): StreamPart[] => [
  { type: "text-start", id },
  ...deltas.map((delta) => ({ type: "text-delta" as const, id, delta })),
  { type: "text-end", id },
];
