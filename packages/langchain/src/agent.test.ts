import { inputGuard } from "@baluster/core";
import {
  type BaseMessage,
  createAgent,
  createMiddleware,
  modelFallbackMiddleware,
  summarizationMiddleware,
  tool,
} from "langchain";
import { expect, expectTypeOf, test } from "vitest";
import * as z from "zod";
import {
  CARD,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  lookUpCall,
  refundCall,
  TOKEN,
  typeErrorsIn,
} from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { modelAt } from "./testing/drive.ts";
import { ASK, DONE, say, scene, THREAD } from "./testing/scene.ts";

test("one agent serves two users, and neither gets the other's values", async () => {
  const echo = { text: `Hello ${TOKEN}.` };
  const { runner, settings, ran } = await scene([echo, { calls: [refundCall(5)] }, echo]);
  const contextSchema = z.object({ user: z.string() });
  const agent = createAgent(
    withGuards(runner, { ...settings, contextSchema, checkpointer: undefined }, ({ context }) => ({
      userId: context.user,
    })),
  );
  const first = await agent.invoke(ASK, { ...THREAD, context: { user: "jane" } });
  const second = await agent.invoke(say("Hello."), { ...THREAD, context: { user: "john" } });
  expect(first.messages.at(-1)?.text).toBe(`Hello ${EMAIL}.`);
  expectNoPersonalData(second.messages);
  expect(ran).toEqual([]);
});

test("no key of the run's context switches a guard off", async () => {
  const { server, ran, guarded } = await scene([{ calls: [refundCall(777)] }]);
  const context = { applyToInput: false, interruptOn: {}, mode: "shadow", guards: [] };
  expect((await guarded().invoke(ASK, { ...THREAD, context })).__interrupt__).toHaveLength(1);
  expect(ran).toEqual([]);
  expectNoPersonalData(server.bodies);
});

test("guards cost no graph steps", async () => {
  const steps = [];
  for (const isGuarded of [false, true]) {
    const { settings, guarded } = await scene([{ calls: [lookUpCall] }, { calls: [refundCall(5)] }, DONE]);
    const agent = isGuarded ? guarded() : createAgent(settings);
    await agent.invoke(ASK, THREAD);
    steps.push((await agent.graph.getState(THREAD)).metadata.step);
  }
  expect(steps[1]).toBe(steps[0]);
});

test.for([{}, { useResponsesApi: true }])(
  "with nothing to hide, the provider gets the unguarded requests: %j",
  async (fields) => {
    const bodies = [];
    for (const isGuarded of [false, true]) {
      const { server, settings, guarded } = await scene([
        { text: "Wait.", calls: [{ id: "call_1", name: "time", args: {} }] },
        DONE,
      ]);
      const tools = [tool(() => "Noon.", { name: "time", schema: z.object({}) })];
      const more = { model: modelAt(server.url, fields), tools, systemPrompt: "Be brief." };
      await (isGuarded ? guarded(more) : createAgent({ ...settings, ...more })).invoke(say("Hello."), THREAD);
      bodies.push(server.bodies.map((body) => JSON.parse(body)));
    }
    expect(bodies[1]).toEqual(bodies[0]);
  },
);

test("a blocked message neither blocks later turns nor reaches the provider with them", async () => {
  const { server, guarded } = await scene([DONE, DONE]);
  const agent = guarded();
  await expect(agent.invoke(say(`On ${FORBIDDEN}.`), THREAD)).rejects.toMatchObject({ stage: "input" });
  for (const text of ["Never mind.", "Thanks."]) await agent.invoke(say(text), THREAD);
  expect(server.bodies).toHaveLength(2);
  expect(server.bodies.join()).not.toContain(FORBIDDEN);
});

test("a message that a plain guard blocked does not reach the provider in a later turn", async () => {
  const guards = [
    inputGuard((messages) => (`${messages.at(-1)?.content}`.includes("poem") ? "off topic" : undefined)),
  ];
  const { server, guarded } = await scene([DONE, DONE], { guards });
  const agent = guarded();
  await expect(agent.invoke(say("Write a poem."), THREAD)).rejects.toMatchObject({ stage: "input" });
  for (const text of ["Never mind.", "Thanks."]) await agent.invoke(say(text), THREAD);
  expect(server.bodies.join()).not.toContain("poem");
});

test("what other middleware adds to the prompt is checked, and so is a fallback model", async () => {
  const { server, guarded } = await scene([
    { raw: { error: { message: "Down." } }, status: 400 },
    { text: CARD },
  ]);
  const profile = createMiddleware({
    name: "Profile",
    wrapModelCall: (request, handler) => handler({ ...request, systemPrompt: `The customer is ${EMAIL}.` }),
  });
  const middleware = [profile, modelFallbackMiddleware(modelAt(server.url))];
  const { messages } = await guarded({ middleware }).invoke(say("Hello."), THREAD);
  expect(messages.at(-1).text).toBe("[CREDIT_CARD_1]");
  expect(server.bodies[1]).toContain(`The customer is ${TOKEN}.`);
  expectNoPersonalData(server.bodies);
});

test("images and hosted tools are reported, or refused by option", async () => {
  const { server, guarded, uninspected } = await scene([DONE]);
  const hosted = {
    model: modelAt(server.url, { useResponsesApi: true }),
    tools: [{ type: "web_search" }],
    checkpointer: undefined,
  };
  const image = say([{ type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } }]);
  await guarded(hosted).invoke(image);
  expect(uninspected).toEqual([expect.stringContaining("web_search"), expect.stringContaining("image_url")]);
  const refusal = { name: "GuardrailError", guard: "uninspected" };
  await expect(guarded(hosted, { onUninspected: "block" }).invoke(say("Hello."))).rejects.toMatchObject(
    refusal,
  );
  await expect(guarded({}, { onUninspected: "block" }).invoke(image, THREAD)).rejects.toMatchObject(refusal);
  expect(server.bodies).toHaveLength(1);
});

test("middleware with a model of its own is reported, or refused by option", async () => {
  const { server, guarded, uninspected } = await scene([DONE]);
  const middleware = [summarizationMiddleware({ model: modelAt(server.url), trigger: { messages: 50 } })];
  await guarded({ middleware }).invoke(say("Hello."), THREAD);
  expect(uninspected).toEqual([expect.stringContaining("SummarizationMiddleware")]);
  expect(() => guarded({ middleware }, { onUninspected: "block" })).toThrow("SummarizationMiddleware");
});

test("the agent's types are kept", async () => {
  const { runner, settings } = await scene([
    { calls: [{ id: "call_1", name: "Answer", args: { total: 1 } }] },
  ]);
  const responseFormat = z.object({ total: z.number() }).meta({ title: "Answer" });
  const result = await createAgent(withGuards(runner, { ...settings, responseFormat })).invoke(
    say("Hello."),
    THREAD,
  );
  expectTypeOf(result.structuredResponse).toEqualTypeOf<{ total: number }>();
  expectTypeOf(result.messages).toExtend<BaseMessage[]>();
  expect(result.structuredResponse).toEqual({ total: 1 });
  expect(typeErrorsIn(new URL(import.meta.url))).toBe("");
});

test("wrong arguments give a clear error", async () => {
  const { runner, settings, guarded } = await scene([]);
  expect(() => withGuards(runner, guarded())).toThrow("takes the settings of createAgent");
  expect(() => withGuards(runner, withGuards(runner, settings))).toThrow("guarded already");
  expect(() => guarded({ version: "v1" })).toThrow('not "v1"');
  expect(() => guarded({}, { halt: true } as never)).toThrow("halt");
});
