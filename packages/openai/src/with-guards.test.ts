import { inputGuard } from "@baluster/core";
import OpenAI, { APIError, APIUserAbortError, AzureOpenAI, BadRequestError } from "openai";
import { OpenAIRealtimeWebSocket } from "openai/realtime/websocket";
import { Stream } from "openai/streaming";
import { expect, test, vi } from "vitest";
import {
  all,
  CARD,
  CONTEXT,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  TOKEN,
  typeErrorsIn,
  USAGE,
} from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { ASK, chat, DONE, model, scene } from "./testing/scene.ts";

const CARD_REPLY = { text: `Card ${CARD}` };
const CLEAN = "Card [CREDIT_CARD_1]";

test("a reply with nothing to hide is the plain client's, and so is the request", async () => {
  const ask = async (client: OpenAI) => [
    await client.chat.completions.create(chat("Hello.")),
    await client.responses.create({ model, input: "Hello.", instructions: "Be brief." }),
    await client.responses.stream({ model, input: "Hello." }).finalResponse(),
    await client.chat.completions.stream(chat("Hello.")).finalChatCompletion(),
  ];
  const script = Array(4).fill({ reasoning: ["A greeting."], text: "Hello to you." });
  const [one, other] = [await scene(script), await scene(script)];
  const [guarded, plain] = [await ask(one.client), await ask(other.plain)];
  expect(guarded.slice(0, 3)).toEqual(plain.slice(0, 3));
  expect(guarded[3]).toMatchObject({ id: "chatcmpl-4", usage: plain[3]?.usage });
  expect(one.server.bodies).toEqual(other.server.bodies);
});

test("the client keeps its class and fields, and the plain one stays plain", async () => {
  const { client, plain, server } = await scene([DONE]);
  expect(client).toBeInstanceOf(OpenAI);
  expect(client.baseURL).toBe(server.url);
  await plain.chat.completions.create(chat());
  expect(server.bodies[0]).toContain(EMAIL);
});

test("the request's id is kept, and the raw response is clean too", async () => {
  const { client } = await scene([CARD_REPLY, CARD_REPLY]);
  const { data, response, request_id } = await client.chat.completions.create(chat()).withResponse();
  expect([request_id, (data as { _request_id?: string })._request_id]).toEqual(["req_1", "req_1"]);
  expect(data.usage?.total_tokens).toBe(USAGE.total);
  expect((await response.json()).choices[0].message.content).toBe(CLEAN);
  const streamed = await client.responses.create({ model, input: ASK, stream: true }).asResponse();
  const events = await streamed.text();
  expect(events).toContain("event: response.completed");
  expect(events).toContain(CLEAN);
  expectNoPersonalData(events);
});

test("a stream has the client's own class, and can be split and forwarded", async () => {
  const { client } = await scene([CARD_REPLY]);
  const stream = await client.chat.completions.create({ ...chat(), stream: true });
  expect(stream).toBeInstanceOf(Stream);
  const [left, right] = stream.tee();
  const [chunks, forwarded] = await Promise.all([all(left), new Response(right.toReadableStream()).text()]);
  expect(chunks.map(({ choices }) => choices[0]?.delta.content ?? "").join("")).toBe(CLEAN);
  expect(
    forwarded
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(chunks);
});

test("every way to send a prompt is guarded", async () => {
  const { client, runner, server } = await scene(Array(7).fill(DONE));
  const azure = new AzureOpenAI({ baseURL: server.url, apiKey: "none", apiVersion: "1" });
  await client.withOptions({ timeout: 60_000 }).chat.completions.create(chat());
  await client.post("/chat/completions", { body: chat() });
  await client.chat.completions.create(chat("Hello."), { body: chat() });
  await client.beta.responses.create({ model, input: ASK });
  await client.responses.inputTokens.count({ model, input: ASK });
  await client.responses.compact({ model, input: ASK });
  await withGuards(runner, azure, CONTEXT).chat.completions.create(chat());
  expect(server.bodies.filter((body) => body.includes(TOKEN))).toHaveLength(7);
  expectNoPersonalData(server.bodies);
});

test("a block is checked once, and comes out of every helper as a GuardrailError", async () => {
  const check = vi.fn(() => "closed");
  const { client, server } = await scene([], { guards: [inputGuard(check)] });
  const { completions } = client.chat;
  const ways = [
    () => completions.create(chat()),
    () => completions.create(chat()).asResponse(),
    () => completions.create({ ...chat(), stream: true }),
    () => completions.parse(chat()),
    () => all(completions.stream(chat())),
    () => completions.runTools({ ...chat(), tools: [] }).finalContent(),
    () => client.responses.parse({ model, input: ASK }),
    () => all(client.responses.stream({ model, input: ASK })),
  ];
  for (const way of ways)
    await expect(way()).rejects.toMatchObject({ name: "GuardrailError", stage: "input" });
  expect(check).toHaveBeenCalledTimes(ways.length);
  expect(server.bodies).toEqual([]);
});

test("the provider's error keeps its class, and a retry sends the cleaned request again", async () => {
  const failure = (status: number) => ({ status, raw: { error: { message: "No." } } });
  const { client, server } = await scene([failure(500), failure(400)]);
  await expect(client.chat.completions.create(chat())).rejects.toBeInstanceOf(BadRequestError);
  expect(server.bodies).toEqual(Array(2).fill(expect.stringContaining(TOKEN)));
});

test("a provider's error that quotes personal data is cleaned, in a stream too", async () => {
  const error = { message: `Cannot take ${CARD}`, param: CARD, code: "bad_value" };
  const { client } = await scene([{ status: 400, raw: { error } }, { raw: [{ error }] }]);
  const thrown = [
    await client.chat.completions.create(chat()).catch((one) => one),
    await all(await client.chat.completions.create({ ...chat(), stream: true })).catch((one) => one),
  ];
  for (const one of thrown) {
    expect(one).toBeInstanceOf(APIError);
    expect(one).toMatchObject({ code: "bad_value", message: expect.stringContaining("Cannot take [CREDIT") });
    expectNoPersonalData([one, one.message, one.stack]);
  }
});

test("a stream's own controller cancels the request, and ends the stream with no error and no held text", async () => {
  const { client, server } = await scene([
    { text: ["Card 4111 1111", "."], beforeLastChunk: () => new Promise(() => {}) },
  ]);
  const stream = await client.chat.completions.create({ ...chat(), stream: true });
  let text = "";
  for await (const { choices } of stream) {
    text += choices[0]?.delta.content ?? "";
    if (text) stream.controller.abort();
  }
  expect(text).not.toContain("4111");
  await vi.waitFor(() => expect(server.hangUps).toBe(1), { timeout: 20_000 });
});

test("an abort while a guard is running throws the client's own abort error", async () => {
  const controller = new AbortController();
  const slow = inputGuard(() => {
    controller.abort();
    return new Promise<undefined>(() => {});
  });
  const { client, server } = await scene([], { guards: [slow] });
  const asking = client.chat.completions.create(chat(), { signal: controller.signal });
  await expect(asking).rejects.toBeInstanceOf(APIUserAbortError);
  expect(server.bodies).toEqual([]);
});

test("leaving a stream cancels the request", async () => {
  const { client, server } = await scene([
    { text: ["One. ", "Two."], beforeLastChunk: () => new Promise(() => {}) },
  ]);
  for await (const _ of await client.chat.completions.create({ ...chat(), stream: true })) break;
  await vi.waitFor(() => expect(server.hangUps).toBe(1), { timeout: 20_000 });
});

test("another endpoint is reported, or refused by option", async () => {
  const embed = { model, input: FORBIDDEN, encoding_format: "float" } as const;
  const { client, uninspected } = await scene([{ raw: { data: [{ embedding: [1] }] } }]);
  expect((await client.embeddings.create(embed)).data[0]?.embedding).toEqual([1]);
  expect(uninspected).toEqual(["guards cannot inspect this request to /embeddings"]);
  const refusing = await scene([], {}, { onUninspected: "block" });
  await expect(refusing.client.embeddings.create(embed)).rejects.toMatchObject({ guard: "uninspected" });
  await expect(refusing.client.files.list()).rejects.toMatchObject({ guard: "uninspected" });
  expect(refusing.server.bodies).toEqual([]);
});

test("a Realtime socket, which guards cannot read, is refused by option", async () => {
  const { client } = await scene([], {}, { onUninspected: "block" });
  expect(() => new OpenAIRealtimeWebSocket({ model }, client)).toThrow("guards cannot inspect a connection");
});

test("wrong arguments give a clear error", async () => {
  const { client, plain, runner } = await scene();
  const call = withGuards as (...args: unknown[]) => unknown;
  expect(() => call(plain, runner)).toThrow("takes a runner first");
  expect(() => call(runner, OpenAI)).toThrow("such as new OpenAI()");
  expect(() => call(runner, client)).toThrow("has guards already");
  await expect(client.chat.completions.create({ model } as never)).rejects.toThrow(
    '"messages" must be a list',
  );
  await expect(client.post("/responses", { body: ASK })).rejects.toThrow("pass a plain object");
});

test("the client, results and deps keep their types", () => {
  expect(typeErrorsIn(new URL("testing/types.ts", import.meta.url))).toBe("");
});
