import { outputGuard } from "@baluster/core";
import { Agent } from "@mastra/core/agent";
import { createDurableAgent } from "@mastra/core/agent/durable";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  all,
  CARD,
  DONE,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  refundCall,
  TOKEN,
  typeErrorsIn,
} from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { modelAt } from "./testing/drive.ts";
import { ASK, refunded, scene } from "./testing/scene.ts";

/** The ways to choose a model: the agent's settings, and the call's options. */
const WAYS: [string, (url: string) => [object, object]][] = [
  ["Mastra's router", (url) => [{ model: { id: "scripted/scripted", url, apiKey: "none" } }, {}]],
  ["a function", (url) => [{ model: async () => modelAt(url) }, {}]],
  [
    "a list of fallbacks",
    (url) => [{ model: [{ model: modelAt(url), enabled: false }, { model: () => modelAt(url) }] }, {}],
  ],
  ["the call", (url) => [{}, { model: modelAt(url) }]],
  ["a call that replaces the processors", (url) => [{}, { model: modelAt(url), inputProcessors: [] }]],
  [
    "a processor",
    (url) => [{ inputProcessors: [{ id: "route", processInputStep: () => ({ model: modelAt(url) }) }] }, {}],
  ],
  [
    "the agent's prepareStep",
    (url) => [{ defaultOptions: { prepareStep: () => ({ model: modelAt(url) }) } }, {}],
  ],
  ["the settings, when a call replaces the processors", () => [{}, { inputProcessors: [] }]],
];

test.for(WAYS)("a model chosen by %s is guarded, once", async ([, choosing]) => {
  let checks = 0;
  const counter = outputGuard((_, { final }) => void (final && checks++));
  const { guard, server } = await scene([{ text: CARD }, { text: CARD }], { guards: [counter] });
  const [settings, options] = choosing(server.url);
  const agent = guard({ ...settings, instructions: `Serve ${EMAIL}.` });
  const texts = [(await agent.generate(ASK, options)).text, await (await agent.stream(ASK, options)).text];
  expect([texts, checks]).toEqual([["[CREDIT_CARD_1]", "[CREDIT_CARD_1]"], 2]);
  expect(server.bodies[0]).toContain(`Serve ${TOKEN}`);
  expectNoPersonalData(server.bodies);
});

test("a model from a call's own prepareStep is refused", async () => {
  const { guard, model, server } = await scene([DONE]);
  await expect(guard().generate(ASK, { prepareStep: () => ({ model }) })).rejects.toThrow(
    "a model without guards",
  );
  expect(server.bodies).toEqual([]);
});

test("a fallback answers when the provider fails, and is guarded", async () => {
  const { guard, model, server } = await scene([
    { status: 400, raw: { error: { message: "No." } } },
    { text: CARD },
  ]);
  expect((await guard({ model: [{ model }, { model }] }).generate(ASK)).text).toBe("[CREDIT_CARD_1]");
  expectNoPersonalData(server.bodies);
});

test("an error processor does not retry a block into a reply, and the next request is served", async () => {
  const { guard, server } = await scene([{ text: FORBIDDEN }, DONE]);
  const agent = guard({
    maxProcessorRetries: 2,
    errorProcessors: [{ id: "again", processAPIError: () => ({ retry: true }) }],
  });
  await expect(agent.generate(ASK)).rejects.toMatchObject({ name: "GuardrailError", stage: "output" });
  expect(server.bodies).toHaveLength(1);
  expect((await agent.generate(ASK)).text).toBe("Done.");
});

test("a stream reports a block like any other error", async () => {
  const { guard } = await scene();
  const errors: unknown[] = [];
  const result = await guard().stream(FORBIDDEN, { onError: ({ error }) => void errors.push(error) });
  const chunks = await all(result.fullStream);
  const blocked = { name: "GuardrailError", stage: "input" };
  expect(chunks.filter(({ type }) => type === "error")).toMatchObject([{ payload: { error: blocked } }]);
  expect([errors, result.error, await result.finishReason]).toMatchObject([[blocked], blocked, "error"]);
});

test("holding a reply does not trip firstChunkMs", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  async function* parts() {
    yield { type: "text-start", id: "t" };
    yield { type: "text-delta", id: "t", delta: "Hel" };
    await vi.advanceTimersByTimeAsync(5000);
    yield { type: "text-delta", id: "t", delta: "lo." };
    yield { type: "finish", finishReason: "stop", usage: {} };
  }
  const doStream = async () => ({ stream: ReadableStream.from(parts()) });
  const model = { specificationVersion: "v2", provider: "slow", modelId: "slow", doStream };
  const { guard } = await scene([], { guards: [outputGuard(() => undefined)] });
  const result = await guard({ model }).stream("Hi.", { modelSettings: { timeout: { firstChunkMs: 900 } } });
  expect(await all(result.textStream)).toEqual(["Hel", "lo."]);
});

test("a durable agent is guarded, and pauses too", async () => {
  const { guard, ran, server } = await scene([
    { calls: [refundCall(5, "a")] },
    { calls: [refundCall(777, "b")] },
  ]);
  const { output, cleanup } = await createDurableAgent({ agent: guard() }).stream(ASK);
  onTestFinished(cleanup);
  for await (const { type } of output.fullStream) if (type === "tool-call-approval") break;
  expect([ran, server.bodies.length]).toEqual([refunded(5), 2]);
  expectNoPersonalData(server.bodies);
});

test("wrong arguments give a clear error", async () => {
  const { runner, plain, guard } = await scene();
  const call = withGuards as (...args: unknown[]) => unknown;
  expect(() => call(plain, runner)).toThrow("takes a runner first");
  expect(() => call(runner, new Agent(plain))).toThrow("takes an agent's settings");
  expect(() => call(runner, withGuards(runner, plain))).toThrow("have guards already");
  expect(() => call(runner, plain, { onBlockedCall: "halt" })).toThrow("belongs in the options");
  await expect(guard({ model: { specificationVersion: "v1" } }).generateLegacy(ASK)).rejects.toThrow(
    "legacy models",
  );
});

test("tools, the request's context and deps keep their types", () => {
  expect(typeErrorsIn(new URL("testing/types.ts", import.meta.url))).toBe("");
});
