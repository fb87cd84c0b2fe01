import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { expect, test } from "vitest";
import * as z from "zod";
import {
  all,
  CARD,
  DONE,
  EMAIL,
  expectNoPersonalData,
  lookUpCall,
  refundCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { modelAt } from "./testing/drive.ts";
import { ASK, refunded, scene } from "./testing/scene.ts";

const MADE_UP = "jane.roe@example.org";
const lookUp = (execute, more = {}) => ({
  look_up: createTool({
    id: "look_up",
    description: "Finds.",
    inputSchema: z.object({ email: z.string() }),
    execute,
    ...more,
  }),
});

/** The ways to give an agent its tools: the agent's settings, and the call's options. */
const WAYS: [string, (tools) => [object, object]][] = [
  ["the settings", (tools) => [{ tools }, {}]],
  ["a function", (tools) => [{ tools: async () => tools }, {}]],
  ["the settings, when a call replaces the processors", (tools) => [{ tools }, { inputProcessors: [] }]],
  ["a toolset", (tools) => [{ tools: {} }, { toolsets: { shop: tools } }]],
  ["a toolset that overrides the agent's", (tools) => [{}, { toolsets: { shop: tools } }]],
  [
    "a processor",
    (tools) => [{ tools: {}, inputProcessors: [{ id: "more", processInputStep: () => ({ tools }) }] }, {}],
  ],
  ["prepareStep", (tools) => [{ tools: {}, defaultOptions: { prepareStep: () => ({ tools }) } }, {}]],
  [
    "the AI SDK",
    ({ refund: { inputSchema, execute } }) => [
      { tools: { refund: { inputSchema, execute: (args) => execute(args) } } },
      {},
    ],
  ],
];

test.for(WAYS)("a tool from %s is guarded, once", async ([, giving]) => {
  const { guard, tools, ran, server, uninspected } = await scene([
    { calls: [refundCall(550, "a")] },
    { calls: [refundCall(5000, "b")] },
    DONE,
  ]);
  const [settings, options] = giving(tools);
  const { text } = await guard(settings).generate(ASK, options);
  expect([text, ran, uninspected]).toEqual(["Done.", refunded(550), []]);
  expect(server.bodies[2]).toMatch(/did not run.*1000/);
  expectNoPersonalData(server.bodies);
});

test.for([false, true])(
  "rules see the arguments after the schema, which runs once (in a toolset: %s)",
  async (inToolset) => {
    const calls = [5, 50].map((amount) => ({ id: `c${amount}`, name: "refund", args: { amount } }));
    const { guard } = await scene([{ calls }, DONE]);
    const ran: object[] = [];
    const inputSchema = z.object({ amount: z.number().transform((amount) => amount * 100) });
    const tools = {
      refund: createTool({
        id: "refund",
        description: "Refunds.",
        inputSchema,
        execute: async (args) => ran.push(args),
      }),
    };
    await guard({ tools: inToolset ? {} : tools }).generate(ASK, inToolset ? { toolsets: { tools } } : {});
    expect(ran).toEqual([{ amount: 500 }]);
  },
);

test.for(["openai", "anthropic", "google"])(
  "a provider named %s is sent the same schemas as without guards",
  async (name) => {
    const { guard, plain, server } = await scene([DONE, DONE]);
    const inputSchema = z.object({
      email: z.email(),
      note: z.string().max(9).optional(),
      tags: z.array(z.string()).default([]),
    });
    const settings = { model: modelAt(server.url, name), tools: lookUp(async () => "", { inputSchema }) };
    await guard(settings).generate("Hello.");
    await new Agent({ ...plain, ...settings }).generate("Hello.");
    expect(server.bodies[0]).toBe(server.bodies[1]);
  },
);

test("invalid arguments get Mastra's own error, without the personal data", async () => {
  const { guard, server, ran } = await scene([
    { calls: [{ ...refundCall(1), args: { email: MADE_UP, amount: "all" } }] },
    DONE,
  ]);
  const chunks = await all((await guard().stream(ASK)).fullStream);
  expect(ran).toEqual([]);
  expect(server.bodies[1]).toContain("validation failed");
  expectNoPersonalData([server.bodies, chunks.filter(({ type }) => type.startsWith("tool-"))]);
});

test("a stream shows no personal data in a call's arguments, while the tool gets them", async () => {
  const { guard, ran } = await scene([{ calls: [{ ...lookUpCall, args: { email: MADE_UP } }] }, DONE]);
  const chunks = (await all((await guard().stream(ASK)).fullStream)).filter(({ type }) =>
    type.startsWith("tool-"),
  );
  expect(ran).toEqual([["look_up", { email: MADE_UP }]]);
  expect(chunks.map(({ type }) => type)).toEqual(
    expect.arrayContaining(["tool-call-delta", "tool-call", "tool-result"]),
  );
  expectNoPersonalData(chunks);
});

test("the model is told a rule's reason, and the stream is not", async () => {
  const { guard, server } = await scene([{ calls: [refundCall(550, "a"), refundCall(550, "b")] }, DONE]);
  const chunks = await all((await guard().stream(ASK)).fullStream);
  const refusal = chunks.find(({ type }) => type === "tool-error");
  expect(server.bodies[1]).toContain("1000");
  expect(JSON.stringify(refusal)).toContain("did not run");
  expect(JSON.stringify(refusal)).not.toContain("1000");
});

test("a tool keeps its context, and a result that fails its schema is not quoted", async () => {
  const { guard, server } = await scene([{ calls: [lookUpCall] }, DONE]);
  const seen: unknown[] = [];
  const execute = async (_, { agent, requestContext }) => {
    seen.push(agent.toolCallId, typeof requestContext.get);
    return { card: CARD };
  };
  const { toolResults } = await guard({
    tools: lookUp(execute, { outputSchema: z.object({ plan: z.string() }) }),
  }).generate(ASK);
  expect(seen).toEqual(["call_look_up", "function"]);
  expect(server.bodies[1]).toContain("output validation failed");
  expectNoPersonalData([server.bodies, toolResults]);
});

test("calls that need no approval still run in parallel", async () => {
  const { guard } = await scene([{ calls: ["a", "b"].map((id) => ({ ...lookUpCall, id })) }, DONE]);
  let started = 0;
  const execute = async () => {
    started++;
    await expect.poll(() => started).toBe(2);
    return "both began";
  };
  const { toolResults } = await guard({ tools: lookUp(execute) }).generate(ASK);
  expect(toolResults.map(({ payload }) => payload.result)).toEqual(["both began", "both began"]);
});

test("a call to a subagent and its answer are checked", async () => {
  const { guard, plain, server, uninspected } = await scene([
    { calls: [{ id: "d", name: "agent-helper", args: { prompt: `Find ${TOKEN}` } }] },
    { text: `The card is ${CARD}` },
    DONE,
  ]);
  const helper = new Agent({ ...plain, id: "helper", description: "Helps.", tools: {} });
  const { text, toolResults } = await guard({ agents: { helper } }).generate(ASK);
  expect([text, uninspected]).toEqual(["Done.", []]);
  expect(server.bodies[2]).toContain("The card is [CREDIT_CARD_1]");
  expectNoPersonalData([server.bodies[2], toolResults]);
});

test("a call for the client is checked with the reply", async () => {
  const { guard } = await scene([{ calls: [refundCall(5)] }, { calls: [refundCall(5000)] }]);
  const clientTools = {
    refund: createTool({
      id: "refund",
      description: "Refunds.",
      inputSchema: z.object({ email: z.string(), amount: z.number() }),
    }),
  };
  const agent = guard({ tools: {} });
  const { toolCalls } = await agent.generate(ASK, { clientTools });
  expect(toolCalls.map(({ payload }) => payload.args)).toEqual([{ email: EMAIL, amount: 5 }]);
  await expect(agent.generate(ASK, { clientTools })).rejects.toMatchObject({ guard: "toolParams" });
});

test("a tool from a call's own prepareStep is reported, or refused by option", async () => {
  const { guard, tools, uninspected } = await scene([DONE]);
  const options = { prepareStep: () => ({ tools: { refund: tools.refund } }) };
  await guard({ tools: {} }).generate(ASK, options);
  expect(uninspected).toEqual(["guards cannot inspect calls to refund, which was not given to withGuards"]);
  const refusing = guard({ tools: {} }, { onUninspected: "block" });
  await expect(refusing.generate(ASK, options)).rejects.toMatchObject({ guard: "uninspected" });
});
