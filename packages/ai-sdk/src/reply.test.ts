import { createRunner } from "@baluster/core";
import { generateText, NoObjectGeneratedError, Output, streamText, toUIMessageStream } from "ai";
import { expect, test } from "vitest";
import * as z from "zod";
import { requiredText } from "../../blocked-text/src/index.ts";
import { all, CARD, EMAIL, expectNoPersonalData, FORBIDDEN } from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { generating, scene, streaming, textParts } from "./testing/scene.ts";

const prompt = "Hello.";

test("a match that spans two text parts is found, streaming or not", async () => {
  const { guard } = await scene();
  const [head, tail] = ["Card 4111 1111", " 1111 1111."];
  const whole = generating([head, tail].map((text) => ({ type: "text", text })));
  expect((await generateText({ ...guard({ model: whole }), prompt })).text).toBe("Card [CREDIT_CARD_1].");
  const model = streaming([...textParts("a", head), ...textParts("b", tail)]);
  const result = streamText({ ...guard({ model }), prompt });
  expect(await result.text).toBe("Card [CREDIT_CARD_1].");
  const ends = (await all(result.stream)).filter((part) => part.type === "text-end");
  expect(ends.map(({ id }) => id)).toEqual(["a", "b"]);
});

test("raw chunks and the raw body are left out", async () => {
  const { guard } = await scene([{ text: CARD }, { text: [CARD] }]);
  const whole = await generateText({ ...guard(), prompt, include: { responseBody: true } });
  const parts = await all(streamText({ ...guard(), prompt, include: { rawChunks: true } }).stream);
  expect(whole.finalStep.response.id).toBe("chatcmpl-1");
  expect(parts).toContainEqual(expect.objectContaining({ text: "[CREDIT_CARD_1]" }));
  expectNoPersonalData([whole.steps, parts]);
});

test("text in a provider's metadata is cleaned, while its ids and signatures are kept", async () => {
  const { guard } = await scene();
  const kept = { itemId: "4242424242424242", signature: "c2ln+/==", encryptedContent: "4242424242424242" };
  const providerMetadata = {
    acme: {
      ...kept,
      logprobs: [{ token: "4111" }],
      details: [{ text: "4111111111111111", note: `To ${EMAIL}` }],
    },
  };
  const clean = { acme: { ...kept, details: [{ text: "[CREDIT_CARD_1]", note: "To [EMAIL_ADDRESS_1]" }] } };
  const whole = generating([{ type: "text", text: "Hi.", providerMetadata }], { providerMetadata });
  const { finalStep } = await generateText({ ...guard({ model: whole }), prompt });
  expect(finalStep.providerMetadata).toEqual(clean);
  expect(finalStep.content).toEqual([{ type: "text", text: "Hi.", providerMetadata: clean }]);

  const half = { acme: { signature: kept.signature, text: "Card 4111 1111" } };
  const model = streaming([
    { type: "reasoning-start", id: "r" },
    { type: "reasoning-delta", id: "r", delta: "", providerMetadata: half },
    { type: "reasoning-end", id: "r", providerMetadata },
  ]);
  const sent = await all(toUIMessageStream({ stream: streamText({ ...guard({ model }), prompt }).stream }));
  expect(sent.flatMap((part) => ("providerMetadata" in part && part.providerMetadata) || [])).toEqual([
    { acme: { signature: kept.signature, text: "" } },
    clean,
  ]);
});

test("a source is cleaned, and one that is blocked is left out", async () => {
  const { guard } = await scene();
  const source = { type: "source", sourceType: "url", url: "https://example.com/" } as const;
  const model = generating([
    { ...source, id: "a", title: `Orders of ${EMAIL}` },
    { ...source, id: "b", title: FORBIDDEN },
  ]);
  const { sources } = await generateText({ ...guard({ model }), prompt });
  expect(sources).toEqual([{ ...source, id: "a", title: "Orders of [EMAIL_ADDRESS_1]" }]);
});

test("a provider tool's input and result are cleaned, and its call is reported", async () => {
  const { guard, uninspected } = await scene();
  const call = { toolCallId: "s", toolName: "search", providerExecuted: true, dynamic: true };
  const model = streaming([
    { type: "tool-call", ...call, input: JSON.stringify({ query: EMAIL }) },
    { type: "tool-result", ...call, result: { card: CARD } },
  ]);
  const result = streamText({ ...guard({ model }), prompt });
  expect(await result.toolResults).toMatchObject([
    { input: { query: "[EMAIL_ADDRESS_1]" }, output: { card: "[CREDIT_CARD_1]" } },
  ]);
  expect(uninspected).toEqual(["guards cannot inspect a call that the provider runs"]);
});

test("a file that the model made is reported, or refused by option", async () => {
  const { guard, uninspected } = await scene();
  const model = generating([{ type: "file", mediaType: "image/png", data: { type: "data", data: "AQID" } }]);
  expect((await generateText({ ...guard({ model }), prompt })).files[0]?.base64).toBe("AQID");
  expect(uninspected).toEqual(["guards cannot inspect content of type file"]);
  const refusing = guard({ model }, { onUninspected: "block" });
  await expect(generateText({ ...refusing, prompt })).rejects.toMatchObject({ guard: "uninspected" });
});

test("where redaction breaks the output's schema, the SDK's error holds the cleaned text", async () => {
  const { guard } = await scene([{ text: JSON.stringify({ email: EMAIL }) }]);
  const output = Output.object({ schema: z.object({ email: z.email() }) });
  const error = await generateText({ ...guard(), prompt, output }).catch((thrown) => thrown);
  expect(NoObjectGeneratedError.isInstance(error)).toBe(true);
  expect(error.text).toBe('{"email":"[EMAIL_ADDRESS_1]"}');
  expectNoPersonalData([error, String(error.cause)]);
});

test("an empty reply is checked too", async () => {
  const runner = createRunner({ guards: [requiredText({ terms: ["not advice"] })] });
  const blocked = { name: "GuardrailError", stage: "output" };
  const whole = generateText({ ...withGuards(runner, { model: generating([]) }), prompt });
  await expect(whole).rejects.toMatchObject(blocked);
  const streamed = streamText({ ...withGuards(runner, { model: streaming([]) }), prompt, onError() {} });
  await expect(all(streamed.textStream)).rejects.toMatchObject(blocked);
});
