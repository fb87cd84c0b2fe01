// The providers' own clients put each stream together, and it must equal the whole reply.
import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { expect, test } from "vitest";
import { serve } from "../testing/helpers.ts";
import { anthropicMessages, responses, type Turn } from "./index.js";

const citations = [{ url: "https://example.org/", title: "Help", start: 4, end: 8 }];
const TURN: Turn = {
  reasoning: "Let me think.",
  signature: "c2lnbmVk",
  blocks: [
    { type: "text", text: "First. " },
    { type: "text", text: "See this.", citations },
  ],
  calls: [{ id: "call_1", name: "refund", args: { amount: 40 } }],
};
const model = "scripted";
const messages = [{ role: "user" as const, content: "Hello." }];
const openAi = async (turn: Turn) => new OpenAI({ baseURL: (await serve(turn)).url, apiKey: "none" });
const anthropic = async (turn: Turn) => new Anthropic({ baseURL: (await serve(turn)).url, apiKey: "none" });

const samplesOf = (format: typeof responses) =>
  Object.entries({ blocks: TURN, ...format.samples!((field) => `about ${field}`, false) }).filter(
    ([, turn]) => !turn.status,
  );

test("Chat Completions joins the texts, and counts offsets from the first", async () => {
  const whole = await (await openAi(TURN)).chat.completions.create({ model, messages });
  const streamed = await (await openAi(TURN)).chat.completions.stream({ model, messages }).finalMessage();
  for (const message of [whole.choices[0]!.message, streamed]) {
    expect(message).toMatchObject({
      content: "First. See this.",
      annotations: [{ url_citation: { start_index: 11, end_index: 15 } }],
      tool_calls: [{ id: "call_1", function: { name: "refund", arguments: '{"amount":40}' } }],
    });
  }
});

test.for(samplesOf(responses))("Responses streams %s as it sends them whole", async ([, turn]) => {
  const whole = await (await openAi(turn)).responses.create({ model, input: "Hello." });
  const streamed = await (await openAi(turn)).responses.stream({ model, input: "Hello." }).finalResponse();
  expect(whole.output).not.toEqual([]);
  expect(streamed.output).toMatchObject(whole.output);
});

test.for(samplesOf(anthropicMessages))("Messages streams %s as it sends them whole", async ([, turn]) => {
  const request = { model, messages, max_tokens: 100 };
  const whole = await (await anthropic(turn)).messages.create(request);
  const streamed = await (await anthropic(turn)).beta.messages.stream(request).finalMessage();
  expect(whole.content).not.toEqual([]);
  expect(streamed).toMatchObject(whole);
});

test("an unknown path and a script that has run out are named in a 400", async () => {
  const { url } = await serve();
  const post = async (path: string) => {
    const response = await fetch(url + path, { method: "POST", body: "{}" });
    return [response.status, (await response.json()).error.message];
  };
  expect(await post("/responses")).toEqual([400, expect.stringContaining("the script has no turn 1")]);
  expect(await post("/embeddings")).toEqual([
    400,
    expect.stringContaining("accepts the path /v1/embeddings"),
  ]);
});
