// Compiled by a test, and never run.
import type { Runner } from "@baluster/core";
import {
  generateText,
  isStepCount,
  type LanguageModel,
  Output,
  streamText,
  ToolLoopAgent,
  type ToolLoopAgentSettings,
  tool,
} from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { expectTypeOf } from "vitest";
import * as z from "zod";
import { withGuards } from "../index.js";

declare const runner: Runner;
declare const shopRunner: Runner<{ shop: string }>;
declare const model: LanguageModel;
const context = { userId: "u", conversationId: "c" };
const prompt = "Hello.";
const tools = {
  refund: tool({ inputSchema: z.object({ amount: z.number() }), execute: ({ amount }) => ({ amount }) }),
};

const whole = await generateText({ ...withGuards(runner, { model, tools }, context), prompt });
expectTypeOf(whole.staticToolCalls.map(({ toolName }) => toolName)).toEqualTypeOf<"refund"[]>();
expectTypeOf(whole.staticToolResults.map(({ output }) => output)).toEqualTypeOf<{ amount: number }[]>();

const streamed = streamText({ ...withGuards(runner, { model, tools }, context), prompt });
expectTypeOf((await streamed.staticToolCalls).map(({ input }) => input)).toEqualTypeOf<
  { amount: number }[]
>();

const output = Output.object({ schema: z.object({ summary: z.string() }) });
const structured = await generateText({ ...withGuards(runner, { model, output }), prompt });
expectTypeOf(structured.output).toEqualTypeOf<{ summary: string }>();

await generateText({ ...withGuards(runner, { model: new MockLanguageModelV4() }), prompt });
await generateText({ ...withGuards(runner, { model: "provider/name", tools }), prompt });

const settings = withGuards(runner, {
  model,
  tools,
  stopWhen: isStepCount(5),
  toolApproval: { refund: ({ amount }) => (amount > 5 ? "user-approval" : undefined) },
  prepareStep: ({ stepNumber }) => (stepNumber > 2 ? { activeTools: [] } : undefined),
});
await generateText({ ...settings, prompt });
const agent = new ToolLoopAgent(settings);
const fromAgent = await agent.generate({ prompt });
expectTypeOf(fromAgent.staticToolResults.map(({ output }) => output)).toEqualTypeOf<{ amount: number }[]>();
await agent.stream({ prompt, experimental_transform: settings.experimental_transform });

const routed = new ToolLoopAgent(
  withGuards(runner, { model, tools, prepareCall: (call) => ({ ...call, model: "provider/large" }) }),
);
await routed.generate({ prompt });

const callOptionsSchema = z.object({ large: z.boolean() });
await new ToolLoopAgent(
  withGuards(runner, {
    model,
    callOptionsSchema,
    prepareCall: ({ options, ...call }) => ({ ...call, model: options.large ? "provider/large" : model }),
  }),
).generate({ prompt, options: { large: true } });
type Routed = ToolLoopAgentSettings<{ large: boolean }, typeof tools, { shop: string }>;
declare const prepareCall: Routed["prepareCall"];
withGuards(runner, { model, tools, prepareCall });

const inShop = tool({
  inputSchema: z.object({}),
  contextSchema: z.object({ shop: z.string() }),
  execute: (_, { context }) => context.shop,
});
await generateText({
  ...withGuards(runner, { model, tools: { inShop } }),
  toolsContext: { inShop: { shop: "a" } },
  prompt,
});

withGuards(shopRunner, { model }, { deps: { shop: "a" } });
// @ts-expect-error: the deps are not the runner's
withGuards(shopRunner, { model }, { deps: { shop: 1 } });
// @ts-expect-error: there is no such tool
await generateText({ ...withGuards(runner, { model, tools }), prompt, activeTools: ["other"] });
