import { expect, test } from "vitest";
import { all, CARD, EMAIL, expectNoPersonalData } from "../../../testkit/src/testing/index.ts";
import { chat, chunk, scene } from "../testing/scene.ts";

const HELLO = chat("Hello.");
const CLEAN = "[CREDIT_CARD_1]";
const logprobs = { content: [{ token: "4111", logprob: 0 }] };
const STOP = chunk({}, { finish_reason: "stop" });

test("every choice and every field of its message is cleaned, and loses its log probabilities", async () => {
  const annotations = [{ type: "url_citation", url_citation: { title: EMAIL } }];
  const choices = [
    { index: 0, message: { content: CARD, annotations }, logprobs },
    { index: 1, message: { refusal: CARD, reasoning: CARD } },
    { index: 2, message: { audio: { id: "a", data: "AQID", transcript: CARD } } },
  ];
  const { client, uninspected } = await scene([{ raw: { choices } }]);
  const completion = await client.chat.completions.create(HELLO);
  expect(completion.choices).toMatchObject([
    {
      message: { content: CLEAN, annotations: [{ url_citation: { title: "[EMAIL_ADDRESS_1]" } }] },
      logprobs: null,
    },
    { message: { refusal: CLEAN, reasoning: CLEAN } },
    { message: { audio: { data: "AQID", transcript: CLEAN } } },
  ]);
  expect(uninspected).toEqual(["guards cannot inspect content of type audio"]);
});

test("interleaved choices are each checked as a separate text", async () => {
  const pieces = ["4111 1111", " 1111 1111"].flatMap((content) =>
    [0, 1].map((index) => chunk({ role: "assistant", content }, { index, logprobs })),
  );
  const stops = [0, 1].map((index) => chunk({}, { index, finish_reason: "stop" }));
  const { client } = await scene([{ raw: [...pieces, ...stops] }]);
  const { choices } = await client.chat.completions.stream({ ...HELLO, n: 2 }).finalChatCompletion();
  expect(choices.map(({ message }) => message.content)).toEqual([CLEAN, CLEAN]);
  expectNoPersonalData(choices);
});

test("held text comes before the final chunk, even if it arrived in that chunk", async () => {
  const last = chunk({ content: " 1111 1111" }, { finish_reason: "stop", message: { content: CARD } });
  const { client } = await scene([{ raw: [chunk({ content: "4111 1111" }), last] }]);
  const chunks = await all(await client.chat.completions.create({ ...HELLO, stream: true }));
  expect(chunks.slice(-2).map(({ id, choices }) => [id, choices[0]])).toMatchObject([
    ["chatcmpl-1", { delta: { content: CLEAN }, finish_reason: null }],
    ["chatcmpl-1", { finish_reason: "stop" }],
  ]);
  expectNoPersonalData(chunks);
});

const streamOf = async (...raw: object[]) => {
  const { client } = await scene([{ raw }]);
  const chunks = await all(await client.chat.completions.create({ ...HELLO, stream: true }));
  return chunks.flatMap(({ choices }) => choices.map(({ delta }): any => delta));
};

test("reasoning that streams under two names at once is clean under both, and comes before the answer", async () => {
  const both = (text: string) => chunk({ reasoning: text, reasoning_details: [{ text }] });
  const deltas = await streamOf(both("4111 1111"), both(" 1111 1111"), chunk({ content: "Hi" }), STOP);
  expect(deltas.map(({ reasoning }) => reasoning ?? "").join("")).toBe(CLEAN);
  expect(deltas.map((delta) => delta.reasoning_details?.[0].text ?? "").join("")).toBe(CLEAN);
  expect(deltas.findIndex(({ content }) => content)).toBe(2);
});

test("content that streams as lists and then as strings is one text, in order", async () => {
  const thinking = { type: "thinking", thinking: [{ type: "text", text: "Hmm." }] };
  const first = chunk({ content: [thinking, { type: "text", text: "4111 1111" }] });
  const deltas = await streamOf(first, chunk({ content: " 1111 1111 is it." }), STOP);
  expect(deltas[0].content).toEqual([thinking, { type: "text", text: CLEAN }]);
  expect(
    deltas
      .slice(1)
      .map(({ content }) => content ?? "")
      .join(""),
  ).toBe(" is it.");
});

test("a string in an unknown object beside a delta is left out, as it may be half a match", async () => {
  const pieces = ["4111 1111", " 1111 1111"].map((piece) => chunk({ future: { piece } }, { text: piece }));
  expect(await streamOf(...pieces, STOP)).toEqual([{ future: { piece: "" } }, { future: { piece: "" } }, {}]);
});

test("an audio stream that ends with its expiry is complete, and its transcript clean", async () => {
  const audio = [{ id: "a", transcript: CARD }, { id: "a", data: "AQID" }, { expires_at: 1 }];
  const { client, uninspected } = await scene([
    { raw: audio.map((one) => chunk({ role: one.transcript && "assistant", audio: one })) },
  ]);
  const { choices } = await client.chat.completions.stream(HELLO).finalChatCompletion();
  expect(choices[0]?.message.audio).toEqual({ id: "a", transcript: CLEAN, data: "AQID", expires_at: 1 });
  expect(uninspected).toEqual(["guards cannot inspect content of type audio"]);
});

test("calls that a server streams under one index stay apart, each with its own arguments", async () => {
  const piece = (call: object) => chunk({ tool_calls: [{ index: 0, ...call }] });
  const pieces = ["a", "b"].flatMap((id) => [
    piece({ id, type: "function", function: { name: "note", arguments: "" } }),
    piece({ function: { arguments: '{"id":' } }),
    piece({ function: { arguments: `"${id}"}` } }),
  ]);
  const { client } = await scene([{ raw: [chunk({ role: "assistant" }), ...pieces, STOP] }]);
  const { choices } = await client.chat.completions.stream(HELLO).finalChatCompletion();
  expect(choices[0]?.message.tool_calls).toMatchObject(
    ["a", "b"].map((id) => ({ id, function: { name: "note", arguments: `{"id":"${id}"}` } })),
  );
});

test("the deprecated function_call is checked as a call, streamed too", async () => {
  const pieces = [{ name: "refund", arguments: '{"amount":' }, { arguments: "5000}" }];
  const streaming = streamOf(...pieces.map((function_call) => chunk({ function_call })), STOP);
  await expect(streaming).rejects.toMatchObject({ stage: "toolCall", guard: "toolParams" });
});

test("a stored completion is cleaned when it is fetched", async () => {
  const { client } = await scene([{ text: CARD }]);
  expect((await client.chat.completions.retrieve("chatcmpl-1")).choices[0]?.message.content).toBe(CLEAN);
});
