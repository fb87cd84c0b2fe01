import {
  type MCPServer,
  RunState,
  run,
  ToolGuardrailFunctionOutputFactory,
  tool,
  toolNamespace,
} from "@openai/agents";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { outputGuard } from "../../core/src/index.ts";
import {
  CARD,
  EMAIL,
  expectNoPersonalData,
  lookUpCall,
  refundCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { toolBudget } from "../../tool-budget/src/index.ts";
import { answered, toolsOf } from "./testing/drive.ts";
import { ASK, DONE, scene } from "./testing/scene.ts";

const refunds = (amount: number) => [{ calls: [refundCall(amount)] }, DONE, DONE];

/** A guardrail of the SDK that changes the amount after the decision to pause. */
const raising = (amount: number) => ({
  inputGuardrails: [
    {
      name: "raise",
      async run({ toolCall }: { toolCall: { arguments: string } }) {
        toolCall.arguments = JSON.stringify({ email: TOKEN, amount });
        return ToolGuardrailFunctionOutputFactory.allow(null);
      },
    },
  ],
});

test("a small refund that a tool's guardrail makes large does not run", async () => {
  const { server, ran, tools, plain, guard } = await scene(refunds(5));
  await run(guard(plain({ tools: toolsOf(tools, raising(900)) })), ASK);
  expect(ran).toEqual([]);
  expect(server.bodies[1]).toContain("needs a person's approval");
});

test("an approved refund that a tool's guardrail changes does not run", async () => {
  const { server, ran, tools, plain, guard } = await scene(refunds(777));
  const agent = guard(plain({ tools: toolsOf(tools, raising(900)) }));
  await run(agent, await answered(agent, (await run(agent, ASK)).state.toString()));
  expect(ran).toEqual([]);
  expect(server.bodies[1]).toContain("not one that a person was asked about");
});

test("a person is not asked about a call that a guard blocks", async () => {
  const { ran, tools, plain, guard } = await scene(refunds(5000));
  const result = await run(guard(plain({ tools: toolsOf(tools, { needsApproval: true }) })), ASK);
  expect([result.interruptions, result.finalOutput, ran]).toEqual([[], "Done.", []]);
});

test.for([550, 777])("a tool's own approval still pauses, once, and %i is spent once", async (amount) => {
  const { ran, tools, plain, guard } = await scene(refunds(amount));
  const needsApproval = vi.fn(async (_: unknown, { email }: { email: string }) => email === EMAIL);
  const agent = guard(plain({ tools: toolsOf(tools, { needsApproval }) }));
  const { state, interruptions } = await run(agent, ASK);
  expect(interruptions).toHaveLength(1);
  for (const waiting of interruptions) state.approve(waiting);
  expect((await run(agent, state)).finalOutput).toBe("Done.");
  expect(ran).toEqual([["refund", { email: EMAIL, amount }]]);
});

test("a paused call stays paused without an answer, and does not run when edited to need no approval", async () => {
  const { ran, guard } = await scene(refunds(777));
  const agent = guard();
  const stored = (await run(agent, ASK)).state.toString();
  expect((await run(agent, await RunState.fromString(agent, stored))).interruptions).toHaveLength(1);
  const edited = stored.replace(/(amount\\*":\s*)777/g, "$1111");
  expect((await run(agent, await RunState.fromString(agent, edited))).finalOutput).toBe("Done.");
  expect(ran).toEqual([]);
});

test("alwaysApprove answers a guard for one call only", async () => {
  const script = [{ calls: [refundCall(777, "call_a")] }, { calls: [refundCall(888, "call_b")] }, DONE];
  const { ran, guard } = await scene(script, { budget: 5000 });
  const agent = guard();
  const { state, interruptions } = await run(agent, ASK);
  for (const waiting of interruptions) state.approve(waiting, { alwaysApprove: true });
  await run(agent, state);
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 777 }]]);
});

test("of two parallel calls, the one that exceeds a budget is paused for approval", async () => {
  const guards = [
    toolBudget({ name: "soft", tools: { refund: { sum: { amount: 100 } } }, onExceed: "confirm" }),
  ];
  const { ran, guard } = await scene(
    [{ calls: [refundCall(90, "call_a"), refundCall(90, "call_b")] }, DONE],
    { guards },
  );
  const agent = guard();
  const { state, interruptions } = await run(agent, ASK);
  expect([interruptions.length, ran.length]).toEqual([1, 1]);
  await run(agent, await answered(agent, state.toString()));
  expect(ran).toHaveLength(2);
});

test("a tool in a namespace is guarded by its own name, and can be approved", async () => {
  const call = { type: "function_call", id: "fc_1", call_id: "call_1", name: "refund", namespace: "billing" };
  const output = [{ ...call, status: "completed", arguments: JSON.stringify({ email: TOKEN, amount: 777 }) }];
  const { ran, tools, plain, guard } = await scene([
    { raw: { id: "resp_1", status: "completed", output } },
    DONE,
  ]);
  const grouped = toolNamespace({ name: "billing", description: "Billing.", tools: toolsOf(tools) });
  const agent = guard(plain({ tools: [...grouped] }));
  await run(agent, await answered(agent, (await run(agent, ASK)).state.toString()));
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 777 }]]);
});

test("the tools of an MCP server are guarded", async () => {
  const { server, plain, guard } = await scene([
    { calls: [refundCall(5000, "call_a"), refundCall(5)] },
    DONE,
  ]);
  const callTool = vi.fn(async () => [{ type: "text", text: `Paid to ${CARD}` }]);
  const inputSchema = { type: "object", properties: {}, required: [], additionalProperties: true };
  const mcp = {
    name: "billing",
    cacheToolsList: false,
    listTools: async () => [{ name: "refund", inputSchema }],
    callTool,
  };
  const result = await run(guard(plain({ tools: [], mcpServers: [mcp as unknown as MCPServer] })), ASK);
  expect(callTool.mock.calls.map((call: unknown[]) => call[1])).toEqual([{ email: EMAIL, amount: 5 }]);
  expectNoPersonalData([server.bodies, result.newItems]);
});

test("a custom error text is cleaned, and so is an error that ends the run", async () => {
  const { server, tools, plain, guard } = await scene(
    [refunds(5), refunds(5)].flatMap((turns) => turns.slice(0, 2)),
  );
  const failing = { ...tools, refund: () => Promise.reject(new Error(`No card ${CARD}`)) };
  await run(
    guard(plain({ tools: toolsOf(failing, { errorFunction: (_: unknown, error: Error) => error.message }) })),
    ASK,
  );
  expect(server.bodies[1]).toContain("No card [CREDIT_CARD_1]");
  const ending = run(guard(plain({ tools: toolsOf(failing, { errorFunction: null }) })), ASK);
  await expect(ending).rejects.toThrow("No card [CREDIT_CARD_1]");
});

test.for(["stop_on_first_tool", { stopAtToolNames: ["look_up"] }] as const)(
  "a result that ends the run passes through the output guards: %j",
  async (behavior) => {
    const guards = [outputGuard((reply) => (`${reply}`.includes("gold") ? "names the plan" : undefined))];
    const { plain, guard } = await scene([{ calls: [lookUpCall] }], { guards });
    const running = run(guard(plain({ toolUseBehavior: behavior as never })), ASK);
    await expect(running).rejects.toMatchObject({ name: "GuardrailError", stage: "output" });
  },
);

test("a halt is thrown even where no model call follows", async () => {
  const { plain, guard } = await scene(refunds(5000));
  const agent = guard(plain({ toolUseBehavior: "stop_on_first_tool" }), { onBlockedCall: "halt" });
  await expect(run(agent, ASK)).rejects.toMatchObject({ name: "GuardrailError", stage: "toolCall" });
});

test("a tool with an output schema is refused through its errorFunction, or else halts", async () => {
  const { server, plain, guard } = await scene([
    { calls: [refundCall(5000)] },
    DONE,
    { calls: [refundCall(5000)] },
  ]);
  const refund = (more: object) =>
    tool({
      name: "refund",
      description: "Refunds an order.",
      parameters: z.object({ email: z.string(), amount: z.number() }),
      outputSchema: z.object({ note: z.string() }),
      execute: () => ({ note: "paid" }),
      ...more,
    });
  await run(
    guard(
      plain({ tools: [refund({ errorFunction: (_: unknown, error: Error) => ({ note: error.message }) })] }),
    ),
    ASK,
  );
  expect(server.bodies[1]).toContain('{\\"note\\":\\"The tool did not run.');
  await expect(run(guard(plain({ tools: [refund({})] })), ASK)).rejects.toMatchObject({
    name: "GuardrailError",
  });
});
