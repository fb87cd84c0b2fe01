import { createRunner } from "@baluster/core";
import { generateText } from "ai";
import { expect, test } from "vitest";
import { llmJudge } from "../../llm-judge/src/index.ts";
import { judgeModel, withGuards } from "./index.js";
import { DONE, generating, scene } from "./testing/scene.ts";

const policy = "No questions about the weather.";
const verdict = (violation: boolean) => ({ text: JSON.stringify({ violation, reason: "" }) });

test("the judge's request has the schema and the settings", async () => {
  const { model, server } = await scene([verdict(true), verdict(false)]);
  const runner = createRunner({
    guards: [llmJudge({ policy, model: judgeModel(model, { temperature: 0 }) })],
  });
  expect(await runner.checkInput("Will it rain?")).toMatchObject({ action: "block", code: "violation" });
  expect(await runner.checkInput("Where is my parcel?")).toMatchObject({ action: "allow" });
  expect(JSON.parse(server.bodies[0] ?? "")).toMatchObject({
    temperature: 0,
    messages: [{ content: expect.stringContaining(policy) }, { content: expect.stringContaining("rain") }],
    response_format: { json_schema: { schema: { required: expect.arrayContaining(["violation"]) } } },
  });
});

test("an answer that is not a verdict blocks", async () => {
  const model = judgeModel(generating([{ type: "text", text: "It seems fine." }]));
  const runner = createRunner({ guards: [llmJudge({ policy, model })] });
  expect(await runner.checkInput("Hello.")).toMatchObject({ action: "block", code: "failure" });
});

test("the judge bypasses the guards of a guarded model", async () => {
  const { model, server } = await scene([verdict(false), DONE]);
  const judge = llmJudge({ policy, model: (request) => judgeModel(settings.model)(request) });
  const settings: { model: typeof model } = withGuards(createRunner({ guards: [judge] }), { model });
  expect((await generateText({ ...settings, prompt: "Hello." })).text).toBe("Done.");
  expect(server.bodies).toHaveLength(2);
});

test("the judge's signal reaches the model", async () => {
  const model = generating([]);
  const controller = new AbortController();
  await judgeModel(model)({ system: "s", prompt: "p", schema: {}, signal: controller.signal });
  controller.abort();
  expect(model.doGenerateCalls[0]?.abortSignal?.aborted).toBe(true);
});

test("what is not a model is refused at once", () => {
  expect(() => judgeModel({} as never)).toThrow("takes a language model");
});
