import { createRunner, outputGuard } from "@baluster/core";
import { generateText, Output, simulateReadableStream, streamText, ToolLoopAgent, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { all, CARD, EMAIL, expectNoPersonalData, TOKEN } from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { ENDING, generating, scene, streaming, textParts } from "./testing/scene.ts";

const prompt = "Hello.";
const schema = z.object({ a: z.string() });
const PIECES = ['{"a":"', ...Array(30).fill("word "), '"}'];
const call = [
  { type: "tool-input-start", id: "c", toolName: "write" },
  ...PIECES.map((delta) => ({ type: "tool-input-delta", id: "c", delta })),
  { type: "tool-input-end", id: "c" },
  { type: "tool-call", toolCallId: "c", toolName: "write", input: PIECES.join("") },
];

/** The parts of a run on a fake clock, in which the model sends a chunk every `chunkDelayInMs`. */
async function timed(parts: any[], settings: object, chunkDelayInMs: number) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const chunks = [...parts, { type: "finish", ...ENDING }];
  const model = new MockLanguageModelV4({
    doStream: { stream: simulateReadableStream({ chunks, chunkDelayInMs }) },
  });
  const guarded = withGuards(createRunner({ guards: [outputGuard(() => undefined)] }), {
    model,
    ...settings,
  });
  let read: any[] | undefined;
  all(streamText({ ...guarded, timeout: { firstChunkMs: 900, chunkMs: 900 }, prompt }).stream).then((got) => {
    read = got;
  });
  while (!read) await vi.advanceTimersByTimeAsync(50);
  return read;
}

test.for([
  ["structured output", textParts("t", ...PIECES), { output: Output.object({ schema }) }],
  ["a call's arguments", call, { tools: { write: tool({ inputSchema: schema, execute: () => "ok" }) } }],
  ["a text that a guard reads whole", textParts("t", ...PIECES), { timeout: { chunkMs: 900 } }],
] as const)(
  "holding back %s causes no timeout, but a model that stalls does",
  async ([, parts, settings]) => {
    const healthy = await timed([...parts], settings, 100);
    expect(healthy.at(-1).type).toBe("finish");
    expect(
      healthy.flatMap((part) => (part.type.endsWith("-delta") ? (part.text ?? part.delta) : [])).join(""),
    ).toBe(PIECES.join(""));
    expect((await timed([...parts], settings, 1000)).at(-1).type).toBe("abort");
  },
);

test("with a model alone, a transform that is written before the spread still runs", async () => {
  const shout = () =>
    new TransformStream({
      transform: (part, out) =>
        out.enqueue(part.type === "text-delta" ? { ...part, text: part.text.toUpperCase() } : part),
    });
  const guarded = withGuards(createRunner({ guards: [] }), { model: streaming(textParts("t", "hi")) });
  expect(await streamText({ experimental_transform: shout, ...guarded, prompt }).text).toBe("HI");
});

test("an agent's stream, which lacks the transform, gets no part that the model did not send", async () => {
  const { guard } = await scene();
  const agent = new ToolLoopAgent(
    guard({ model: streaming(textParts("t", "Card 4111", " 1111", " 1111", " 1111")) }),
  );
  const types = (await all((await agent.stream({ prompt })).stream)).map(({ type }) => type);
  expect(types).toContain("text-delta");
  expect(types).not.toContain("tool-input-delta");
});

const search = { toolCallId: "s", toolName: "search", providerExecuted: true, dynamic: true };

test.for([
  ["text that may start a match", ["The population is ", "8 336 817", ", they say."], undefined],
  ["a block before a changed one", ["Summary.", `Write to ${EMAIL}`], ["Summary.", `Write to ${TOKEN}`]],
  ["a match that ends a block", [`Card ${CARD}`, "Based on it."], ["Card [CREDIT_CARD_1]", "Based on it."]],
])(
  "%s stays in its block, with or without a provider's call between",
  async ([, written, expected = written]: any) => {
    const { guard } = await scene();
    const texts = (content) => content.flatMap((part) => (part.type === "text" ? part.text : []));
    for (const between of [
      [],
      [
        { type: "tool-call", ...search, input: "{}" },
        { type: "tool-result", ...search, result: [] },
      ],
    ]) {
      const whole = generating(written.flatMap((text) => [...between, { type: "text", text }]));
      expect(texts((await generateText({ ...guard({ model: whole }), prompt })).content)).toEqual(expected);
      const model = streaming(written.flatMap((text, at) => [...between, ...textParts(`${at}`, ...text)]));
      expect(texts(await streamText({ ...guard({ model }), prompt }).content)).toEqual(expected);
    }
  },
);

test("a citation points to the same words after a redaction", async () => {
  const { guard } = await scene();
  const text = `Card ${CARD}, says the help page.`;
  const source = { type: "source", sourceType: "url", id: "s", url: "https://example.org/" } as const;
  const citations = [{ source, startIndex: text.indexOf("the help"), endIndex: text.length - 1 }];
  const whole = await generateText({
    ...guard({ model: generating([{ type: "text", text, citations }]) }),
    prompt,
  });
  const model = streaming([
    ...textParts("t", ...text).slice(0, -1),
    { type: "text-end", id: "t", citations },
  ]);
  for (const [part] of [whole.content, await streamText({ ...guard({ model }), prompt }).content] as any[]) {
    expect(part.text.slice(part.citations[0].startIndex, part.citations[0].endIndex)).toBe("the help page");
  }
});

test("signed reasoning is shown clean, and goes back to the provider as it came", async () => {
  const { guard } = await scene();
  const providerMetadata = { anthropic: { signature: "c2lnbmVk" } };
  const model = streaming([
    { type: "reasoning-start", id: "r" },
    { type: "reasoning-delta", id: "r", delta: `Try ${CARD}` },
    { type: "reasoning-delta", id: "r", delta: "", providerMetadata },
    { type: "reasoning-end", id: "r" },
    ...textParts("t", "Hi."),
  ]);
  const history = await streamText({ ...guard({ model }), prompt }).responseMessages;
  expectNoPersonalData(history);
  const user = { role: "user", content: prompt } as const;
  await streamText({ ...guard({ model }), messages: [user, ...history, user] }).text;
  expect(model.doStreamCalls[1]?.prompt[1]?.content[0]).toEqual({
    type: "reasoning",
    text: `Try ${CARD}`,
    providerOptions: providerMetadata,
  });
});

test("an error that quotes the provider's reply is cleaned, and keeps its class", async () => {
  const raw = { choices: `Card ${CARD}` };
  const { guard } = await scene([{ raw }, { raw: [raw] }]);
  const errors = [await generateText({ ...guard(), prompt }).catch((error) => error)];
  await streamText({ ...guard(), prompt, onError: ({ error }) => void errors.push(error) }).consumeStream();
  expect(errors.slice(0, 2).map(({ name }) => name)).toEqual(["AI_APICallError", "AI_TypeValidationError"]);
  expectNoPersonalData(errors.map((error) => [error, error.stack, error.cause?.stack]));
});
