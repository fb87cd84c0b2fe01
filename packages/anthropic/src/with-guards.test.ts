import Anthropic, { BadRequestError } from "@anthropic-ai/sdk";
import { inputGuard } from "@baluster/core";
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
} from "../../testkit/src/testing/index.ts";
import { guardTools, withGuards } from "./index.js";
import { ASK, ask, DONE, model, scene } from "./testing/scene.ts";

const CARD_REPLY = { text: `Card ${CARD}` };
const CLEAN = "Card [CREDIT_CARD_1]";

test("every way to send a prompt is guarded, and the plain client stays plain", async () => {
  const { client, plain, server } = await scene(Array(10).fill(DONE));
  expect(client).toBeInstanceOf(Anthropic);
  await client.withOptions({ timeout: 60_000 }).messages.create(ask());
  await client.post("/v1/messages", { body: ask() });
  await client.messages.create(ask("Hello."), { body: ask() });
  await client.messages.countTokens(ask());
  await client.messages.batches.create({ requests: [{ custom_id: "a", params: ask() }] });
  await client.beta.messages.create(ask());
  await client.beta.messages.stream(ask()).done();
  await client.beta.messages.countTokens(ask());
  await client.beta.messages.thread({ model, max_tokens: 100 }).send(ask().messages);
  expect(server.bodies.filter((body) => body.includes(TOKEN))).toHaveLength(9);
  expectNoPersonalData(server.bodies);
  await plain.messages.create(ask());
  expect(server.bodies[9]).toContain(EMAIL);
});

test("the request's id is kept, and the raw response is clean too", async () => {
  const { client } = await scene([CARD_REPLY, CARD_REPLY]);
  const { data, response, request_id } = await client.messages.create(ask()).withResponse();
  expect([request_id, (data as { _request_id?: string })._request_id]).toEqual(["req_1", "req_1"]);
  expect((await response.json()).content[0].text).toBe(CLEAN);
  const events = await (await client.messages.create({ ...ask(), stream: true }).asResponse()).text();
  expect(events).toMatch(/event: message_stop\ndata: {"type":"message_stop"}\n\n$/);
  expect(events).toContain("[CREDIT_CARD_1]");
  expectNoPersonalData(events);
});

test.each(["input", "output"])(
  "a block on %s comes out of every helper as a GuardrailError",
  async (stage) => {
    const { client, server } = await scene(Array(10).fill({ text: `It is ${FORBIDDEN}, I hear.` }));
    const body = ask(stage === "input" ? FORBIDDEN : "Hello.");
    const { messages } = client.beta;
    const thread = () => messages.thread({ model, max_tokens: 100 });
    const ways = [
      () => client.messages.create(body).asResponse(),
      () => client.messages.parse(body),
      () => all(client.messages.stream(body)),
      () => messages.stream(body).finalText(),
      () => thread().send(body.messages),
      () => thread().fork().stream(body.messages).done(),
      () => messages.toolRunner({ ...body, tools: [] }).runUntilDone(),
      () => messages.toolRunner({ ...body, tools: [], stream: true }).runUntilDone(),
      () => messages.toolRunner({ ...body, tools: [], stream: true, runToolsEagerly: true }).runUntilDone(),
    ];
    for (const way of ways) await expect(way()).rejects.toMatchObject({ name: "GuardrailError", stage });
    expect(server.bodies).toHaveLength(stage === "input" ? 0 : ways.length);
  },
);

test("a provider's error that quotes personal data keeps its class, and is cleaned", async () => {
  const error = { type: "error", error: { type: "invalid_request_error", message: `Not ${CARD}` } };
  const { client } = await scene([{ status: 400, raw: error }, { raw: [error] }]);
  const whole = await client.messages.create(ask()).catch((thrown) => thrown);
  const streamed = await client.messages
    .stream(ask())
    .done()
    .catch((thrown) => thrown);
  expect(whole).toBeInstanceOf(BadRequestError);
  for (const one of [whole, streamed]) {
    expect(one).toMatchObject({
      type: "invalid_request_error",
      message: expect.stringContaining("Not [CREDIT"),
    });
    expectNoPersonalData([one, one.message, one.stack]);
  }
});

test("a batch's results are cleaned, and one that is blocked becomes an error without losing the others", async () => {
  const entry = (custom_id: string, text: string) => ({
    custom_id,
    result: { type: "succeeded", message: { role: "assistant", content: [{ type: "text", text }] } },
  });
  const expired = { custom_id: "d", result: { type: "expired" } };
  const raw = [
    entry("a", FORBIDDEN),
    entry("b", `Card ${CARD}`),
    entry("c", '["jane.roe\\u0040example.org"]'),
    expired,
  ];
  const batch = (): object => ({ raw: { id: "b", results_url: `${server.url}/messages/batches/b/results` } });
  const { client, server, uninspected } = await scene([batch, { raw }]);
  expect(await all(await client.messages.batches.results("b"))).toMatchObject([
    {
      custom_id: "a",
      result: { type: "errored", error: { error: { message: expect.stringContaining("[baluster]") } } },
    },
    entry("b", CLEAN),
    entry("c", '["[EMAIL_ADDRESS_1]"]'),
    expired,
  ]);
  expect(uninspected).toEqual([]);
});

test("the client's traces record no content, as they would get the prompt before guards do", async () => {
  const { plain, runner } = await scene([DONE, DONE]);
  const recorded: unknown[] = [];
  const spanContext = () => ({ traceId: "1".repeat(32), spanId: "1".repeat(16), traceFlags: 1 });
  const known: any = { spanContext, isRecording: () => true };
  const span: any = new Proxy(
    {},
    { get: (_, key) => known[key] ?? ((...args: unknown[]) => recorded.push(args)) },
  );
  const tracerProvider: any = { getTracer: () => ({ startSpan: () => span }) };
  const traced = plain.withOptions({ openTelemetry: { tracerProvider, traces: { contentMode: "content" } } });
  await withGuards(runner, traced, CONTEXT).messages.create(ask());
  expect(JSON.stringify(recorded)).toContain("msg_1");
  expectNoPersonalData(recorded);
  await traced.messages.create(ask());
  expect(JSON.stringify(recorded)).toContain(EMAIL);
});

test("another endpoint is reported, or refused by option", async () => {
  const { client, uninspected } = await scene([{ raw: { id: "s" } }, { raw: { id: model } }]);
  await client.beta.sessions.events.send("s", { events: [] });
  await client.models.retrieve(model);
  expect(uninspected).toEqual(["guards cannot inspect this request to /sessions"]);
  const refusing = await scene([], {}, { onUninspected: "block" });
  await expect(refusing.client.files.list()).rejects.toMatchObject({ guard: "uninspected" });
  expect(refusing.server.bodies).toEqual([]);
});

test("a block is checked once, and never retried", async () => {
  const check = vi.fn(() => "closed");
  const { client } = await scene([], { guards: [inputGuard(check)] });
  await expect(client.messages.create(ask(), { maxRetries: 2 })).rejects.toMatchObject({ stage: "input" });
  expect(check).toHaveBeenCalledOnce();
});

test("wrong arguments give a clear error", async () => {
  const { client, plain, runner } = await scene();
  const call = withGuards as (...args: unknown[]) => unknown;
  expect(() => call(plain, runner)).toThrow("takes a runner first");
  expect(() => call(runner, Anthropic)).toThrow("such as new Anthropic()");
  expect(() => call(runner, client)).toThrow("has guards already");
  expect(() => guardTools(plain, {})).toThrow("a client that withGuards has made");
  await expect(guardTools(client, {})([] as never)).rejects.toThrow("the assistant's message");
  await expect(client.post("/v1/messages", { body: { messages: ASK } })).rejects.toThrow(
    '"messages" must be a list',
  );
});

test("the client, results and deps keep their types", () => {
  expect(typeErrorsIn(new URL("testing/types.ts", import.meta.url))).toBe("");
});
