import { APIUserAbortError } from "@anthropic-ai/sdk";
import { createRunner } from "@baluster/core";
import { expect, test } from "vitest";
import { llmJudge } from "../../llm-judge/src/index.ts";
import { judgeModel } from "./index.js";
import { model, scene } from "./testing/scene.ts";

const policy = "No questions about the weather.";
const request = { system: "s", prompt: "p", schema: {} };

test("the text of the reply is the verdict, whatever the thinking says, and a refusal blocks", async () => {
  const verdicts = [true, false].map((violation) => ({
    reasoning: "Hmm.",
    text: JSON.stringify({ violation, reason: "" }),
  }));
  const { plain, sent } = await scene([...verdicts, { refusal: "I will not." }]);
  const judge = judgeModel(plain, { model, output_config: { effort: "low" } });
  const { checkInput } = createRunner({ guards: [llmJudge({ policy, model: judge })] });
  const results = [
    await checkInput("Will it rain?"),
    await checkInput("My parcel?"),
    await checkInput("Hi."),
  ];
  expect(results).toMatchObject([{ code: "violation" }, { action: "allow" }, { code: "failure" }]);
  expect(sent()).toMatchObject({
    max_tokens: 1024,
    system: expect.stringContaining(policy),
    messages: [{ role: "user", content: expect.stringContaining("rain") }],
    output_config: { effort: "low", format: { schema: { additionalProperties: false } } },
  });
});

test("the judge bypasses a guarded client's guards, and its signal aborts the request", async () => {
  const { client } = await scene([{ text: "ada@example.com" }]);
  const judge = judgeModel(client, model);
  expect(await judge(request)).toBe("ada@example.com");
  await expect(judge({ ...request, signal: AbortSignal.abort() })).rejects.toBeInstanceOf(APIUserAbortError);
  expect(() => judgeModel(client, undefined as never)).toThrow("takes a client and a model");
});
