import { expect, test } from "vitest";
import { all, CARD, EMAIL, expectNoPersonalData } from "../../../../scripts/adapter-job/index.ts";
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

test("what a tool at the provider was asked and found is cleaned, streaming or not", async () => {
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
