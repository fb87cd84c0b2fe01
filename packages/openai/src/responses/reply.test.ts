import { toolResultGuard } from "@baluster/core";
import { expect, test } from "vitest";
import { all, CARD, EMAIL, expectNoPersonalData } from "../../../testkit/src/testing/index.ts";
import { model, scene } from "../testing/scene.ts";

const HELLO = { model, input: "Hello." };
const CLEAN = "[CREDIT_CARD_1]";
const responseOf = (output: object[], status = "completed") => ({
  id: "r",
  object: "response",
  status,
  output,
});
const messageOf = (...content: object[]) => ({ id: "m", type: "message", role: "assistant", content });
const textOf = (text: string) => ({ type: "output_text", text, annotations: [] });

test("a match that spans two parts is found, and annotations and log probabilities give nothing away", async () => {
  const annotations = [{ type: "url_citation", title: EMAIL }];
  const first = { ...textOf("4111 1111"), annotations, logprobs: [{ token: "4111" }] };
  const { client } = await scene([{ raw: responseOf([messageOf(first, textOf(" 1111 1111"))]) }]);
  const response = await client.responses.create(HELLO);
  expect(response.output_text).toBe(CLEAN);
  expect(JSON.stringify(response)).toContain("[EMAIL_ADDRESS_1]");
  expectNoPersonalData(response);
});

test("a streamed refusal is clean in every event that repeats it", async () => {
  const { client } = await scene([{ refusal: `Not for ${CARD}` }]);
  const events = await all(await client.responses.create({ ...HELLO, stream: true }));
  expect(events).toContainEqual(expect.objectContaining({ refusal: `Not for ${CLEAN}` }));
  expectNoPersonalData(events);
});

test("text that a server puts only into its closing events is cleaned", async () => {
  const item = messageOf(textOf(CARD));
  const raw = [
    { type: "response.created", response: responseOf([item], "in_progress") },
    { type: "response.output_item.added", output_index: 0, item },
    { type: "response.output_item.done", output_index: 0, item },
    { type: "response.completed", response: responseOf([item]) },
  ];
  const { client } = await scene([{ raw }]);
  const events = await all(await client.responses.create({ ...HELLO, stream: true }));
  expect(events.map(({ type }) => type)).toEqual(raw.map(({ type }) => type));
  expect(events.at(-1)).toMatchObject({ response: { output: [messageOf(textOf(CLEAN))] } });
  expectNoPersonalData(events);
});

test("a provider tool's input and result are cleaned, streaming or not", async () => {
  const item = { id: "m", type: "mcp_call", name: "find", arguments: `{"email":"${EMAIL}"}`, output: CARD };
  const at = { output_index: 0, item_id: "m" };
  const raw = [
    { type: "response.output_item.added", ...at, item },
    { type: "response.mcp_call_arguments.delta", ...at, delta: item.arguments },
    { type: "response.mcp_call_arguments.done", ...at, arguments: item.arguments },
    { type: "response.output_item.done", ...at, item },
    { type: "response.completed", response: responseOf([item]) },
  ];
  const { client } = await scene([{ raw: responseOf([item]) }, { raw }]);
  const clean = { ...item, arguments: '{"email":"[EMAIL_ADDRESS_1]"}', output: CLEAN };
  expect((await client.responses.create(HELLO)).output).toEqual([clean]);
  const events = await all(await client.responses.create({ ...HELLO, stream: true }));
  expect(events).toHaveLength(raw.length);
  expectNoPersonalData(events);
});

test("a command for the application, and an event of an unknown type, pass and are reported", async () => {
  const item = { id: "s", type: "local_shell_call", call_id: "c", action: { command: ["ls"] } };
  const event = { type: "response.audio.delta", delta: "AQID" };
  const { client, uninspected } = await scene([{ raw: responseOf([item]) }, { raw: [event, event] }]);
  expect((await client.responses.create(HELLO)).output).toEqual([item]);
  expect(await all(await client.responses.create({ ...HELLO, stream: true }))).toEqual([event, event]);
  expect(uninspected).toEqual([
    "guards cannot inspect an item of type local_shell_call",
    "guards cannot inspect an event of type response.audio.delta",
  ]);
});

test("a response in the background shows nothing until it is finished, and is then clean", async () => {
  const half = responseOf([messageOf(textOf("4111 1111"))], "in_progress");
  const { client } = await scene([{ raw: half }, { text: CARD }]);
  const started = await client.responses.create({ ...HELLO, background: true });
  expect(started).toMatchObject({ status: "in_progress", output: [], output_text: "" });
  expect((await client.responses.retrieve(started.id)).output_text).toBe(CLEAN);
});

test("a citation points to the same words after a redaction, in every event that has it", async () => {
  const text = `Card ${CARD}. See source.`;
  const citations = [
    { url: "https://example.org/", title: "T", start: text.length - 7, end: text.length - 1 },
  ];
  const { client } = await scene([{ blocks: [{ type: "text", text, citations }] }]);
  const events = await all(await client.responses.create({ ...HELLO, stream: true }));
  const spans = [...JSON.stringify(events).matchAll(/"start_index":(\d+),"end_index":(\d+)/g)];
  const cited = spans.map(([, start, end]) => `Card ${CLEAN}. See source.`.slice(Number(start), Number(end)));
  expect(cited).toEqual(Array(4).fill("source"));
});

test("a provider tool's result is checked by tool-result guards, once", async () => {
  const names: string[] = [];
  const guards = [toolResultGuard(({ name }) => `result ${names.push(name)}`)];
  const item = { id: "f", type: "file_search_call", queries: [], results: [{ text: "gold" }] };
  const { client } = await scene([{ blocks: [{ type: "raw", value: item }] }], { guards });
  const { output } = await client.responses.stream(HELLO).finalResponse();
  expect(output).toEqual([{ ...item, results: [] }]);
  expect(names).toEqual(["file_search"]);
});

test("an incomplete call is dropped", async () => {
  const item = { id: "f", type: "function_call", call_id: "c", name: "refund", arguments: "" };
  const raw = [
    { type: "response.created", response: responseOf([], "in_progress") },
    { type: "response.output_item.added", output_index: 0, item },
    { type: "response.function_call_arguments.delta", output_index: 0, delta: '{"amount":5000}' },
  ];
  const { client } = await scene([{ raw }]);
  expect(await all(await client.responses.create({ ...HELLO, stream: true }))).toEqual(raw.slice(0, 1));
});

test("a stored response that streams is read in the format that it names", async () => {
  const edit = (event: any) =>
    event.response
      ? { ...event, response: { ...event.response, text: { format: { type: "json_object" } } } }
      : event;
  const { client } = await scene([{ text: '{"mail":"jane.roe\\u0040example.org"}', edit }]);
  const { output_text } = await client.responses.stream({ response_id: "r" }).finalResponse();
  expect(output_text).toBe('{"mail":"[EMAIL_ADDRESS_1]"}');
});
