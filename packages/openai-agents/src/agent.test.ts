import {
  Agent,
  getGlobalTraceProvider,
  handoff,
  MemorySession,
  run,
  setTraceProcessors,
  webSearchTool,
} from "@openai/agents";
import { expect, expectTypeOf, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import {
  CARD,
  CONTEXT,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  lookUpCall,
  refundCall,
  TOKEN,
  typeErrorsIn,
} from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { answered } from "./testing/drive.ts";
import { ASK, DONE, scene } from "./testing/scene.ts";

const transfer = (to: string, args = {}) => ({
  calls: [{ id: `call_to_${to}`, name: `transfer_to_${to}`, args }],
});
const askBilling = { calls: [{ id: "call_billing", name: "billing", args: { input: `Refund ${TOKEN}.` } }] };

test("guards follow handoffs, even in a cycle, and leave the original agents alone", async () => {
  const script = [
    transfer("Billing"),
    { calls: [lookUpCall, refundCall(5000)] },
    transfer("Triage"),
    { text: CARD },
  ];
  const { server, ran, plain, guard } = await scene(script);
  const billing = plain({ name: "Billing" });
  const triage = plain({ name: "Triage", tools: [], handoffs: [billing] });
  billing.handoffs.push(handoff(triage));
  const { model, tools } = billing;
  const result = await run(guard(triage), ASK);
  expect(result.finalOutput).toBe("[CREDIT_CARD_1]");
  expect(ran).toEqual([["look_up", { email: EMAIL }]]);
  expectNoPersonalData(server.bodies);
  expect(triage.handoffs[0]).toBe(billing);
  expect(billing.model).toBe(model);
  expect(billing.tools).toBe(tools);
});

test("a call that pauses after a handoff resumes on rebuilt agents", async () => {
  const { server, ran, plain, guard } = await scene([
    transfer("Billing"),
    { calls: [refundCall(777)] },
    DONE,
  ]);
  const build = () =>
    guard(plain({ name: "Triage", tools: [], handoffs: [handoff(plain({ name: "Billing" }))] }));
  const paused = await run(build(), ASK);
  expect(ran).toEqual([]);
  const agent = build();
  const result = await run(agent, await answered(agent, paused.state.toString()));
  expect([result.finalOutput, result.lastAgent?.name]).toEqual(["Done.", "Billing"]);
  expect(ran).toEqual([["refund", { email: EMAIL, amount: 777 }]]);
  expectNoPersonalData(server.bodies);
});

test("a handoff keeps its callback, and its input is reported", async () => {
  const { plain, guard, uninspected } = await scene([transfer("Billing", { topic: "refund" }), DONE]);
  const onHandoff = vi.fn();
  const toBilling = handoff(plain({ name: "Billing" }), {
    inputType: z.object({ topic: z.string() }),
    onHandoff,
  });
  await run(guard(plain({ handoffs: [toBilling] })), ASK);
  expect(onHandoff.mock.calls[0]?.[1]).toEqual({ topic: "refund" });
  expect(uninspected).toEqual(["guards cannot inspect the input of the handoff transfer_to_Billing"]);
});

test("an unguarded agent is refused as a tool", async () => {
  const { plain, guard } = await scene([]);
  const tools = [plain({ name: "Billing" }).asTool({ toolName: "billing" })];
  expect(() => guard(plain({ tools }))).toThrow("the tool billing runs an agent that is not guarded");
});

test("a guarded agent as a tool leaks nothing, and its pause resumes on rebuilt agents", async () => {
  const script = [
    askBilling,
    { calls: [lookUpCall] },
    { calls: [refundCall(777)] },
    { text: "Refunded." },
    DONE,
  ];
  const { server, ran, plain, guard } = await scene(script);
  const build = () =>
    guard(plain({ tools: [guard(plain({ name: "Billing" })).asTool({ toolName: "billing" })] }));
  const paused = await run(build(), ASK);
  expect(paused.interruptions.map(({ name }) => name)).toEqual(["refund"]);
  const agent = build();
  expect((await run(agent, await answered(agent, paused.state.toString()))).finalOutput).toBe("Done.");
  expect(ran.at(-1)).toEqual(["refund", { email: EMAIL, amount: 777 }]);
  expect(server.bodies[4]).toContain("Refunded.");
  expectNoPersonalData(server.bodies);
});

test("a halt in an agent that is a tool ends the outer run too", async () => {
  const { server, plain, guard } = await scene([askBilling, { calls: [refundCall(5000)] }, DONE]);
  const billing = guard(plain({ name: "Billing" }), { onBlockedCall: "halt" });
  const running = run(guard(plain({ tools: [billing.asTool({ toolName: "billing" })] })), ASK);
  await expect(running).rejects.toMatchObject({ name: "GuardrailError", stage: "toolCall" });
  expect(server.bodies).toHaveLength(2);
});

test("a clone is guarded once, including what was passed to clone", async () => {
  const { server, ran, plain, guard } = await scene([{ calls: [refundCall(550)] }, DONE]);
  await run(guard().clone({ instructions: `Write to ${EMAIL}.`, model: plain().model }), ASK);
  expect(ran).toHaveLength(1);
  expectNoPersonalData(server.bodies);
});

test("a stored prompt's variables are cleaned", async () => {
  const { server, plain, guard } = await scene([DONE]);
  await run(guard(plain({ prompt: { promptId: "pmpt_1", variables: { customer: EMAIL } } })), "Hello.");
  expect(JSON.parse(server.bodies[0] ?? "").prompt.variables).toEqual({ customer: TOKEN });
});

test("hosted tools, images and a history at the provider are reported, or refused by option", async () => {
  const { server, plain, guard, uninspected } = await scene([DONE]);
  const agent = plain({ tools: [webSearchTool()] });
  const content = [{ type: "input_image", image: "data:image/png;base64,AAAA" } as const];
  await run(guard(agent), [{ role: "user", content }], { previousResponseId: "resp_0" });
  expect(uninspected).toEqual([
    expect.stringContaining("web_search"),
    expect.stringContaining("history that the provider keeps"),
    expect.stringContaining("input_image"),
  ]);
  await expect(run(guard(agent, { onUninspected: "block" }), "Hello.")).rejects.toMatchObject({
    guard: "uninspected",
  });
  expect(server.bodies).toHaveLength(1);
});

test.for([false, true])(
  "a session gets clean results and replies, and a block does not affect later turns (stream: %s)",
  async (stream) => {
    const { server, guard } = await scene([{ calls: [lookUpCall] }, { text: CARD }, DONE]);
    const session = new MemorySession();
    const say = async (text: string) =>
      Object(await run(guard(), text, { session, stream } as never)).completed;
    await say(ASK);
    expectNoPersonalData((await session.getItems()).slice(1));
    await expect(say(FORBIDDEN)).rejects.toMatchObject({ stage: "input" });
    await expect(say(`I mean ${FORBIDDEN}.`)).rejects.toMatchObject({ stage: "input" });
    await say("Never mind.");
    expectNoPersonalData(server.bodies);
    expect(server.bodies[2]).toMatch(/refund my order.*Never mind/);
    expect(server.bodies[2]).not.toMatch(/nightjar|I mean/);
  },
);

test("the spans that the SDK would export hold no personal data", async () => {
  const spans: unknown[] = [];
  const ignore = async () => {};
  const onSpanEnd = async (span: { spanData: unknown; error: unknown }) =>
    void spans.push([span.spanData, span.error]);
  setTraceProcessors([
    {
      onSpanEnd,
      onSpanStart: ignore,
      onTraceStart: ignore,
      onTraceEnd: ignore,
      shutdown: ignore,
      forceFlush: ignore,
    },
  ]);
  getGlobalTraceProvider().setDisabled(false);
  onTestFinished(() => setTraceProcessors([]));
  const { guard } = await scene([{ calls: [lookUpCall] }, { text: CARD }]);
  await run(guard(), ASK);
  expect(JSON.stringify(spans)).toContain("gold");
  expectNoPersonalData(spans);
});

test("the agent's types are kept", async () => {
  const { runner, plain } = await scene([{ text: '{"total":1}' }]);
  const agent = new Agent({
    name: "Sums",
    model: plain().model,
    outputType: z.object({ total: z.number() }),
  });
  const { finalOutput } = await run(withGuards(runner, agent, CONTEXT), "Hello.");
  expectTypeOf(finalOutput).toEqualTypeOf<{ total: number } | undefined>();
  expect(finalOutput).toEqual({ total: 1 });
  expect(typeErrorsIn(new URL(import.meta.url))).toBe("");
});

test("a blocked input never reaches the model, and is not quoted in the error", async () => {
  const { server, plain, guard } = await scene([DONE]);
  const execute = async () => ({ tripwireTriggered: false, outputInfo: null });
  const agent = guard(plain({ inputGuardrails: [{ name: "parallel", execute }] }));
  const error = await run(agent, `${EMAIL} on ${FORBIDDEN}`).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "GuardrailError", stage: "input" });
  expectNoPersonalData([error, error.stack]);
  expect(server.bodies).toEqual([]);
});

test("wrong arguments give a clear error", async () => {
  const { runner, guard, plain } = await scene([]);
  expect(() => withGuards(runner, {} as Agent)).toThrow("takes an Agent");
  expect(() => guard(guard())).toThrow("already guarded");
  expect(() => guard(plain(), { modelProvider: "openai" as never })).toThrow('"modelProvider"');
  expect(() => guard(plain(), { halt: true } as never)).toThrow("halt");
  expect(guard()).toBeInstanceOf(Agent);
});
