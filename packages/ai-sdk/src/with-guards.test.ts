import { createRunner, GuardrailError, inputGuard, outputGuard } from "@baluster/core";
import {
  APICallError,
  createUIMessageStream,
  generateText,
  isStepCount,
  simulateReadableStream,
  streamText,
  ToolLoopAgent,
  toUIMessageStream,
} from "ai";
import { MockLanguageModelV3, MockProviderV4 } from "ai/test";
import { expect, onTestFinished, test, vi } from "vitest";
import { pii } from "../../pii/src/index.ts";
import {
  all,
  CARD,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  refundCall,
  TOKEN,
  typeErrorsIn,
} from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { ASK, DONE, ENDING, generating, scene, streaming, textParts } from "./testing/scene.ts";

const plain = createRunner({ guards: [pii()] });
const BLOCKED = { name: "GuardrailError", code: "violation", stage: "input" };

test("a mock model needs neither tools nor a context, and keeps its ids and usage", async () => {
  const model = generating([{ type: "text", text: `Card ${CARD}` }], { response: { id: "reply-1" } });
  const result = await generateText({ ...withGuards(plain, { model }), instructions: EMAIL, prompt: ASK });
  expect(result.text).toBe("Card [CREDIT_CARD]");
  expect(result.finalStep).toMatchObject({
    model: { provider: model.provider, modelId: model.modelId },
    response: { id: "reply-1" },
    usage: { inputTokens: 3, outputTokens: 5, totalTokens: 8 },
  });
  expect(model.doGenerateCalls[0]?.prompt).toMatchObject([
    { role: "system", content: "[EMAIL_ADDRESS]" },
    { role: "user", content: [{ text: "I am [EMAIL_ADDRESS]. Please refund my order." }] },
  ]);
});

test("a model of the previous specification version streams too", async () => {
  const chunks = [...textParts("t", "Card 4111 1111", " 1111 1111"), { type: "finish", ...ENDING }];
  const model = new MockLanguageModelV3({
    doStream: { stream: simulateReadableStream({ chunks }) as never },
  });
  const result = streamText({ ...withGuards(plain, { model }), prompt: ASK });
  expect((await all(result.textStream)).join("")).toBe("Card [CREDIT_CARD]");
  expect((await result.usage).totalTokens).toBe(8);
  expectNoPersonalData(model.doStreamCalls);
});

test("a model's id is looked up in the global provider", async () => {
  const named = generating([{ type: "text", text: CARD }]);
  vi.stubGlobal("AI_SDK_DEFAULT_PROVIDER", new MockProviderV4({ languageModels: { named } }));
  onTestFinished(() => void vi.unstubAllGlobals());
  const { text } = await generateText({ ...withGuards(plain, { model: "named" }), prompt: ASK });
  expect(text).toBe("[CREDIT_CARD]");
  expectNoPersonalData(named.doGenerateCalls);
});

test("a blocked input fails textStream and the result's promises, and reaches onError", async () => {
  const { guard, server } = await scene();
  const errors: unknown[] = [];
  const start = () =>
    streamText({ ...guard(), prompt: FORBIDDEN, onError: ({ error }) => void errors.push(error) });
  await expect(all(start().textStream)).rejects.toMatchObject(BLOCKED);
  expect(errors).toMatchObject([BLOCKED]);
  await expect(start().text).rejects.toMatchObject(BLOCKED);
  expect(server.bodies).toEqual([]);
});

test("a UI stream that merges a blocked one shows the user's message, and ends cleanly", async () => {
  const { guard } = await scene();
  const onError = (error: unknown) => (GuardrailError.is(error) ? error.userMessage : "Unknown.");
  const { stream } = streamText({ ...guard(), prompt: FORBIDDEN, onError() {} });
  const execute = ({ writer }: any) => writer.merge(toUIMessageStream({ stream, onError }));
  const sent = await all(createUIMessageStream({ execute, onError }));
  expect(sent.at(-1)).toEqual({ type: "error", errorText: expect.stringMatching(/^Sorry/) });
});

test("an agent is guarded, streaming or not", async () => {
  const turns = [{ calls: [refundCall(5)] }, { text: `Card ${CARD}` }];
  const { guard, server, ran } = await scene([...turns, { calls: [refundCall(6, "again")] }, DONE]);
  const agent = new ToolLoopAgent(guard());
  expect((await agent.generate({ prompt: ASK })).text).toBe("Card [CREDIT_CARD_1]");
  expect(await (await agent.stream({ prompt: ASK })).text).toBe("Done.");
  expect(ran.map(([, args]) => args)).toEqual([5, 6].map((amount) => ({ email: EMAIL, amount })));
  expectNoPersonalData(server.bodies);
});

test("a model and messages that prepareStep brings in are guarded", async () => {
  const other = generating([{ type: "text", text: CARD }]);
  const { guard } = await scene();
  const prepareStep = () => ({ model: other, messages: [{ role: "user", content: EMAIL }] });
  const { text } = await generateText({ ...guard({ prepareStep }), prompt: "Hello." });
  expect(text).toBe("[CREDIT_CARD_1]");
  expect(other.doGenerateCalls[0]?.prompt).toMatchObject([{ content: [{ text: TOKEN }] }]);
});

test("a provider's error keeps its class, and holds the cleaned request", async () => {
  const { guard } = await scene([{ status: 400, raw: { error: { message: "No." } } }]);
  const error = await generateText({ ...guard(), prompt: ASK }).catch((thrown) => thrown);
  expect(APICallError.isInstance(error)).toBe(true);
  expect(JSON.stringify(error.requestBodyValues)).toContain(TOKEN);
  expectNoPersonalData(error);
});

test("an abort reaches a guard that is at work, and the caller gets its reason", async () => {
  const controller = new AbortController();
  const reason = new DOMException("The user left.", "AbortError");
  let given: AbortSignal | undefined;
  const slow = inputGuard((_, { signal }) => {
    given = signal;
    controller.abort(reason);
    return new Promise<undefined>(() => {});
  });
  const { guard, server } = await scene([], { guards: [slow] });
  await expect(generateText({ ...guard(), prompt: ASK, abortSignal: controller.signal })).rejects.toBe(
    reason,
  );
  expect(given?.aborted).toBe(true);
  expect(server.bodies).toEqual([]);
});

test("output guards get the context and the usage, streaming or not", async () => {
  const seen: unknown[] = [];
  const watch = outputGuard((_, { deps, usage }) => void seen.push([deps, usage?.totalTokens]));
  const guard = (model: ReturnType<typeof generating>) =>
    withGuards(createRunner({ guards: [watch] }), { model, stopWhen: isStepCount(2) }, { deps: "shop" });
  await generateText({ ...guard(generating([{ type: "text", text: "Hi." }])), prompt: ASK });
  await streamText({ ...guard(streaming(textParts("t", "Hi."))), prompt: ASK }).text;
  expect(seen).toEqual([
    ["shop", 8],
    ["shop", 8],
  ]);
});

test("a file is reported, or refused by option", async () => {
  const { guard, server, uninspected } = await scene([DONE]);
  const file = { type: "file", mediaType: "image/png", data: new Uint8Array([1, 2, 3]) } as const;
  const messages = [{ role: "user" as const, content: [file] }];
  await generateText({ ...guard(), messages });
  expect(server.bodies[0]).toContain("data:image/png;base64,AQID");
  expect(uninspected).toEqual(["guards cannot inspect content of type file"]);
  await expect(generateText({ ...guard({}, { onUninspected: "block" }), messages })).rejects.toMatchObject({
    name: "GuardrailError",
    guard: "uninspected",
  });
  expect(server.bodies).toHaveLength(1);
});

test("wrong arguments give a clear error", () => {
  const model = generating([]);
  const call = withGuards as (...args: unknown[]) => unknown;
  expect(() => call({ model }, plain)).toThrow("takes a runner first");
  expect(() => call(plain, model)).toThrow("such as { model, tools }");
  expect(() => call(plain, withGuards(plain, { model }))).toThrow("has guards already");
  expect(() => call(plain, { model }, { onBlockedCall: "halt" })).toThrow("belongs in the options");
  expect(() => call(plain, { model }, {}, { onBlockedCall: "stop" })).toThrow("onBlockedCall");
});

test("tools, outputs and deps keep their types", () => {
  expect(typeErrorsIn(new URL("testing/types.ts", import.meta.url))).toBe("");
});
