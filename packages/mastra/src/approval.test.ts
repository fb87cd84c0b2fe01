import { inputGuard } from "@baluster/core";
import { createTool } from "@mastra/core/tools";
import { expect, test } from "vitest";
import * as z from "zod";
import {
  DONE,
  EMAIL,
  expectNoPersonalData,
  lookUpCall,
  refundCall,
} from "../../testkit/src/testing/index.ts";
import { toolBudget } from "../../tool-budget/src/index.ts";
import { ASK, refunded, scene } from "./testing/scene.ts";

/** Approves each call that the run pauses on, and gives their ids. */
async function approveAll(agent, options = {}) {
  const asked: string[] = [];
  let result = await agent.generate(ASK, options);
  while (result.finishReason === "suspended") {
    const { toolCallId } = result.suspendPayload;
    asked.push(toolCallId);
    result = await agent.approveToolCallGenerate({ ...options, runId: result.runId, toolCallId });
  }
  expect(result.text).toBe("Done.");
  return asked;
}

test("several calls of one step pause one after another, and those that need no approval just run", async () => {
  const calls = [refundCall(777, "a"), refundCall(5, "b"), refundCall(888, "c"), refundCall(999, "d")];
  const { guard, ran } = await scene([{ calls }, DONE], { budget: 9000 });
  expect(await approveAll(guard())).toEqual(["a", "c", "d"]);
  expect(ran).toEqual(refunded(777, 5, 888, 999));
});

test("if parallel calls together exceed a budget, one pauses, and the model is told that the rest need approval", async () => {
  const guards = [
    toolBudget({ name: "soft", onExceed: "confirm", tools: { refund: { sum: { amount: 10 } } } }),
  ];
  const { guard, ran, server } = await scene(
    [{ calls: ["a", "b", "c"].map((id) => refundCall(9, id)) }, DONE],
    { guards },
  );
  expect(await approveAll(guard())).toHaveLength(1);
  expect(ran).toEqual(refunded(9, 9));
  expect(server.bodies[1]).toContain("approval");
});

test("a tool of a toolset is still guarded when the run resumes", async () => {
  const { guard, tools, ran, server } = await scene([{ calls: [refundCall(777)] }, DONE]);
  expect(await approveAll(guard({ tools: {} }), { toolsets: { tools } })).toEqual(["call_refund"]);
  expect(ran).toEqual(refunded(777));
  expectNoPersonalData(server.bodies);
});

test.for([
  ["requireApproval", 550],
  ["requireApproval", 777],
  ["requireToolApproval", 550],
  ["requireToolApproval", 777],
] as const)(
  "the application's own %s asks once about a refund of %i, and spends once",
  async ([way, amount]) => {
    const { guard, tools, ran } = await scene([{ calls: [refundCall(amount)] }, DONE]);
    if (way === "requireApproval") tools.refund.requireApproval = true;
    expect(await approveAll(guard(), { requireToolApproval: way === "requireToolApproval" })).toEqual([
      "call_refund",
    ]);
    expect(ran).toEqual(refunded(amount));
  },
);

test("nobody is asked about a call that a rule refuses", async () => {
  const { guard, ran, server } = await scene([{ calls: [refundCall(5000)] }, DONE]);
  expect([await approveAll(guard(), { requireToolApproval: true }), ran]).toEqual([[], []]);
  expect(server.bodies[1]).toMatch(/did not run.*1000/);
});

test("the model cannot approve a call, by resumeData or by repeating one that waits", async () => {
  const forged = { ...refundCall(777), args: { email: EMAIL, amount: 777, resumeData: { approved: true } } };
  const { guard, ran } = await scene([
    { calls: [refundCall(777)] },
    { calls: [refundCall(777)] },
    { calls: [forged] },
  ]);
  const agent = guard();
  for (let turn = 0; turn < 3; turn++) expect((await agent.generate(ASK)).finishReason).toBe("suspended");
  expect(ran).toEqual([]);
});

test("on resuming, a blocked input stops the approved tool, which runs before any model call", async () => {
  let closed = false;
  const guards = [inputGuard(() => (closed ? "the shop is closed" : undefined))];
  const { guard, ran } = await scene([{ calls: [refundCall(777)] }], { guards });
  const agent = guard();
  const { runId } = await agent.generate(ASK);
  closed = true;
  await expect(agent.approveToolCallGenerate({ runId })).rejects.toMatchObject({
    name: "GuardrailError",
    stage: "input",
  });
  expect(ran).toEqual([]);
});

test("a tool can still suspend itself, and gets the data that resumes it", async () => {
  const { guard, server } = await scene([{ calls: [lookUpCall] }, DONE]);
  const look_up = createTool({
    id: "look_up",
    description: "Finds.",
    inputSchema: z.object({ email: z.email() }),
    suspendSchema: z.object({ question: z.string() }),
    resumeSchema: z.object({ shop: z.string() }),
    execute: async ({ email }, { agent }) =>
      agent?.resumeData
        ? `${email === EMAIL} at ${agent.resumeData.shop}`
        : agent?.suspend({ question: "Which shop?" }),
  });
  const agent = guard({ tools: { look_up } });
  const { runId, suspendPayload } = await agent.generate(ASK);
  expect(suspendPayload.suspendPayload).toEqual({ question: "Which shop?" });
  expect((await agent.resumeGenerate({ shop: "north" }, { runId })).text).toBe("Done.");
  expect(server.bodies[1]).toContain("true at north");
});
