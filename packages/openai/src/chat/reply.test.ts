import { expect, test } from "vitest";
import { all, CARD, EMAIL, expectNoPersonalData } from "../../../../scripts/adapter-job/index.ts";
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

test("choices that stream in turn are checked each as its own text", async () => {
  const pieces = ["4111 1111", " 1111 1111"].flatMap((content) =>
    [0, 1].map((index) => chunk({ role: "assistant", content }, { index, logprobs })),
  );
  const stops = [0, 1].map((index) => chunk({}, { index, finish_reason: "stop" }));
  const { client } = await scene([{ raw: [...pieces, ...stops] }]);
  const { choices } = await client.chat.completions.stream({ ...HELLO, n: 2 }).finalChatCompletion();
  expect(choices.map(({ message }) => message.content)).toEqual([CLEAN, CLEAN]);
  expectNoPersonalData(choices);
});

test("held text comes before the chunk that finishes, even if that chunk brought it", async () => {
  const last = chunk({ content: " 1111 1111" }, { finish_reason: "stop", message: { content: CARD } });
  const { client } = await scene([{ raw: [chunk({ content: "4111 1111" }), last] }]);
  const chunks = await all(await client.chat.completions.create({ ...HELLO, stream: true }));
  expect(chunks.slice(-2).map(({ id, choices }) => [id, choices[0]])).toMatchObject([
    ["chatcmpl-1", { delta: { content: CLEAN }, finish_reason: null }],
    ["chatcmpl-1", { finish_reason: "stop" }],
  ]);
  expectNoPersonalData(chunks);
});

test("a streamed field that is not text is left out if its pieces add up to a match", async () => {
  const details = (...texts: string[]) => texts.map((text) => chunk({ reasoning_details: [{ text }] }));
  const script = [details("4111 1111", " 1111 1111"), details("Fine", ".")].map((raw) => ({
    raw: [...raw, STOP],
  }));
  const { client, uninspected } = await scene(script);
  const ask = async () =>
    JSON.stringify(await all(await client.chat.completions.create({ ...HELLO, stream: true })));
  expect(await ask()).not.toContain("reasoning_details");
  expect(await ask()).toContain('"reasoning_details":[{"text":"Fine"}]');
  expect(uninspected).toEqual([expect.stringContaining("left out")]);
});

test("a stored completion is cleaned when it is fetched", async () => {
  const { client } = await scene([{ text: CARD }]);
  expect((await client.chat.completions.retrieve("chatcmpl-1")).choices[0]?.message.content).toBe(CLEAN);
});
