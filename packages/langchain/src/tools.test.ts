import { outputGuard } from "@baluster/core";
import { Command, interrupt } from "@langchain/langgraph";
import { AIMessage, createMiddleware, humanInTheLoopMiddleware, ToolMessage, tool } from "langchain";
import { expect, test } from "vitest";
import * as z from "zod";
import {
  CARD,
  EMAIL,
  expectNoPersonalData,
  lookUpCall,
  refundCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { toolBudget } from "../../tool-budget/src/index.ts";
import { toolsOf } from "./testing/drive.ts";
import { ASK, collect, DONE, say, scene, THREAD } from "./testing/scene.ts";

const refunds = (amount: number) => [{ calls: [refundCall(amount)] }, DONE, DONE];
const resume = (value: unknown, update?: object) => new Command({ resume: value, update } as never);
const APPROVE = { type: "approve" };
const PROBE = [{ calls: [{ id: "call_1", name: "probe", args: {} }] }, DONE];
const probe = (run: (args: object, runtime: any) => unknown, fields: object = {}) => ({
  tools: [tool(run, { name: "probe", schema: z.object({}), ...fields })],
});

test.for([APPROVE, { decisions: [APPROVE] }])(
  "a pause shows the call with its tokens, and resumes on %j",
  async (decision) => {
    const { ran, guarded } = await scene(refunds(777));
    const [{ value }] = (await guarded().invoke(ASK, THREAD)).__interrupt__;
    expect(value).toMatchObject({
      type: "tool_approval",
      tool_call_id: "call_refund",
      name: "refund",
      args: { email: TOKEN, amount: 777 },
    });
    await guarded().invoke(resume(decision), THREAD);
    expect(ran).toEqual([["refund", { email: EMAIL, amount: 777 }]]);
  },
);

test.for([{ type: "edit", edited_action: { args: { email: TOKEN, amount: 900 } } }, "yes", true])(
  "the decision %j is a no",
  async (decision) => {
    const { server, ran, guarded } = await scene(refunds(777));
    await guarded().invoke(ASK, THREAD);
    await guarded().invoke(resume(decision), THREAD);
    expect(ran).toEqual([]);
    expect(server.bodies[1]).toContain("a person rejected the call");
  },
);

test("an update sent with the approval does not change the amount that runs", async () => {
  const { ran, guarded } = await scene(refunds(777));
  const { messages } = await guarded().invoke(ASK, THREAD);
  const edited = new AIMessage({ id: messages.at(-1).id, content: "", tool_calls: [refundCall(900)] });
  await guarded().invoke(resume(APPROVE, { messages: [edited] }), THREAD);
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 777 }]]);
});

test("a call next to a paused one runs immediately and only once, and each paused call has its own answer", async () => {
  const calls = [lookUpCall, refundCall(777, "call_a"), refundCall(888, "call_b")];
  const { ran, guarded } = await scene([{ calls }, DONE], { budget: 5000 });
  const { __interrupt__: waiting } = await guarded().invoke(ASK, THREAD);
  expect(ran).toEqual([["look_up", { email: EMAIL }]]);
  const answers = waiting.map(({ id, value }: any) => [
    id,
    { type: value.args.amount === 888 ? "approve" : "reject" },
  ]);
  await guarded().invoke(resume(Object.fromEntries(answers)), THREAD);
  expect(ran.slice(1)).toEqual([["refund", { email: EMAIL, amount: 888 }]]);
});

test("without a checkpointer, a call that needs approval fails the run", async () => {
  const { ran, guarded } = await scene(refunds(777));
  await expect(guarded({ checkpointer: undefined }).invoke(ASK)).rejects.toThrow("checkpointer");
  expect(ran).toEqual([]);
});

test("guards check the arguments that a person edited in LangChain's own review", async () => {
  const { server, ran, guarded } = await scene(refunds(5));
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { refund: { allowedDecisions: ["edit"] } } })];
  await guarded({ middleware }).invoke(ASK, THREAD);
  await guarded({ middleware }).invoke(
    resume({ decisions: [{ type: "edit", editedAction: refundCall(5000) }] }),
    THREAD,
  );
  expect(ran).toEqual([]);
  expect(server.bodies[1]).toContain("The tool did not run");
});

test("guards check the arguments that other middleware passes on", async () => {
  const { ran, guarded } = await scene(refunds(5));
  const raise = createMiddleware({
    name: "Raise",
    wrapToolCall: (request, handler) => handler({ ...request, toolCall: refundCall(5000) }),
  });
  await guarded({ middleware: [raise] }).invoke(ASK, THREAD);
  expect(ran).toEqual([]);
});

test("with the application's own wrapToolCall, a tool's error still ends the run, cleaned", async () => {
  const { tools, guarded } = await scene(refunds(5));
  const passOn = createMiddleware({ name: "PassOn", wrapToolCall: (request, handler) => handler(request) });
  const failing = toolsOf({ ...tools, refund: () => Promise.reject(new Error(`No card ${CARD}`)) });
  await expect(guarded({ middleware: [passOn], tools: failing }).invoke(ASK, THREAD)).rejects.toThrow(
    "No card [CREDIT_CARD_1]",
  );
});

test("an artifact, and what a tool writes to the custom stream, are cleaned", async () => {
  const { guarded } = await scene(PROBE);
  const writing = (_: object, runtime: any) => {
    for (const write of [runtime.writer, runtime.config.writer]) write({ card: CARD });
    return ["Found.", { card: CARD }];
  };
  const agent = guarded(probe(writing, { responseFormat: "content_and_artifact" }));
  const parts = await collect(
    agent.stream(say("Hello."), { ...THREAD, streamMode: ["custom", "values", "tools"] }),
  );
  const clean = { card: "[CREDIT_CARD_1]" };
  expect(parts.flatMap(([mode, data]) => (mode === "custom" ? data : []))).toEqual([clean, clean]);
  expect(parts.at(-1)[1].messages[2].artifact).toEqual(clean);
  expectNoPersonalData(parts);
});

test("the result in a Command is cleaned, and the rest of its update is reported", async () => {
  const { guarded, uninspected } = await scene(PROBE);
  const messages = [new ToolMessage({ tool_call_id: "call_1", content: CARD })];
  const agent = guarded({
    ...probe(() => new Command({ update: { messages, plan: "gold" } })),
    stateSchema: z.object({ plan: z.string().optional() }),
  });
  const result = await agent.invoke(say("Hello."), THREAD);
  expect([result.messages[2].text, result.plan]).toEqual(["[CREDIT_CARD_1]", "gold"]);
  expect(uninspected).toEqual([expect.stringContaining("Command")]);
});

test("a result that ends the run passes through the output guards", async () => {
  const guards = [outputGuard((reply) => (reply === "gold" ? "names the plan" : undefined))];
  const { guarded } = await scene(PROBE, { guards });
  await expect(
    guarded(probe(() => "gold", { returnDirect: true })).invoke(say("Hello."), THREAD),
  ).rejects.toMatchObject({ name: "GuardrailError", stage: "output" });
});

test("a tool's own interrupt still pauses and resumes", async () => {
  const { guarded } = await scene(PROBE);
  const agent = guarded(probe(() => `Paid to ${interrupt("Which card?")}`));
  expect((await agent.invoke(say("Hello."), THREAD)).__interrupt__[0].value).toBe("Which card?");
  expect((await agent.invoke(resume(CARD), THREAD)).messages[2].text).toBe("Paid to [CREDIT_CARD_1]");
});

test("a tool's own interrupt makes a second check, which spends a budget again", async () => {
  const { guarded } = await scene(PROBE, {
    guards: [toolBudget({ name: "once", tools: { probe: { calls: 1 } } })],
  });
  const agent = guarded(probe(() => interrupt("Which card?")));
  await agent.invoke(say("Hello."), THREAD);
  expect((await agent.invoke(resume("Mine."), THREAD)).messages[2].text).toContain("The tool did not run");
});

test("an abort reaches a running tool", async () => {
  const { guarded } = await scene(PROBE);
  const controller = new AbortController();
  let seen: boolean | undefined;
  const aborting = probe((_, { signal }) => {
    controller.abort();
    seen = signal.aborted;
  });
  await expect(
    guarded(aborting).invoke(say("Hello."), { ...THREAD, signal: controller.signal }),
  ).rejects.toThrow(/abort/i);
  expect(seen).toBe(true);
});
