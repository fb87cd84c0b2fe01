import { createRunner } from "@baluster/core";
import { APIUserAbortError } from "openai";
import { expect, test } from "vitest";
import { llmJudge } from "../../llm-judge/src/index.ts";
import { judgeModel, withGuards } from "./index.js";
import { chat, DONE, model, scene } from "./testing/scene.ts";

const policy = "No questions about the weather.";
const verdict = (violation: boolean) => ({ text: JSON.stringify({ violation, reason: "" }) });

test("the judge's request has the schema and the settings, and a refusal blocks", async () => {
  const { plain, sent } = await scene([verdict(true), verdict(false), { refusal: "I will not." }]);
  const judge = llmJudge({ policy, model: judgeModel(plain, { model, temperature: 0 }) });
  const runner = createRunner({ guards: [judge] });
  expect(await runner.checkInput("Will it rain?")).toMatchObject({ action: "block", code: "violation" });
  expect(await runner.checkInput("Where is my parcel?")).toMatchObject({ action: "allow" });
  expect(await runner.checkInput("Hello.")).toMatchObject({ action: "block", code: "failure" });
  expect(sent()).toMatchObject({
    model,
    temperature: 0,
    messages: [{ content: expect.stringContaining(policy) }, { content: expect.stringContaining("rain") }],
    response_format: { json_schema: { strict: true, schema: { additionalProperties: false } } },
  });
});

test("the judge bypasses a guarded client's guards, and is asked once for a request with a user field", async () => {
  const { plain, server } = await scene([verdict(false), DONE]);
  const judge = llmJudge({ policy, model: (request) => judgeModel(client, model)(request) });
  const client: typeof plain = withGuards(createRunner({ guards: [judge] }), plain);
  const { choices } = await client.chat.completions.create({ ...chat(), user: "user-1" });
  expect(choices[0]?.message.content).toBe("Done.");
  expect(server.bodies).toHaveLength(2);
});

test("the judge's signal aborts the request", async () => {
  const { plain } = await scene([verdict(false)]);
  const asking = judgeModel(
    plain,
    model,
  )({ system: "s", prompt: "p", schema: {}, signal: AbortSignal.abort() });
  await expect(asking).rejects.toBeInstanceOf(APIUserAbortError);
});

test("a missing model is refused at once", async () => {
  const { plain } = await scene();
  expect(() => judgeModel(plain, undefined as never)).toThrow("takes a client and a model");
});
