import { outputGuard, toolResultGuard } from "@baluster/core";
import { expect, test } from "vitest";
import { CARD, EMAIL, expectNoPersonalData, TOKEN } from "../../testkit/src/testing/index.ts";
import { ASK, chat, DONE, model, scene } from "./testing/scene.ts";

const IMAGE = "data:image/png;base64,4111111111111111";

test("a prediction and the metadata of a request are cleaned, and the caller's body is left alone", async () => {
  const { client, sent } = await scene([DONE]);
  const prediction = { type: "content", content: EMAIL } as const;
  const body = { ...chat(), prediction, user: EMAIL, metadata: { customer: EMAIL } };
  const before = structuredClone(body);
  await client.chat.completions.create(body);
  expect(sent()).toEqual(JSON.parse(JSON.stringify(body).replaceAll(EMAIL, TOKEN)));
  expect(body).toEqual(before);
});

test("instructions, variables and items of every kind are cleaned, and keep their form", async () => {
  const { client, sent } = await scene([DONE]);
  const body = {
    model,
    instructions: `Serve ${EMAIL}.`,
    prompt: { id: "pmpt_1", variables: { who: EMAIL, note: { type: "input_text", text: EMAIL } } },
    input: [
      { role: "user", content: [{ type: "input_text", text: ASK }] },
      { type: "reasoning", id: "rs_1", summary: [{ type: "summary_text", text: EMAIL }] },
      { type: "custom_tool_call", call_id: "c", name: "note", input: EMAIL },
      { type: "custom_tool_call_output", call_id: "c", output: [{ type: "input_text", text: EMAIL }] },
      { type: "shell_call_output", call_id: "s", output: [{ stdout: EMAIL, stderr: "" }] },
      { type: "mcp_call", id: "m", name: "find", server_label: "crm", arguments: "{}", output: EMAIL },
    ],
  };
  await client.responses.create(body as never);
  expect(sent()).toEqual(JSON.parse(JSON.stringify(body).replaceAll(EMAIL, TOKEN)));
});

test("the result of a tool that the application ran is checked as a tool result, under its tool's name", async () => {
  const names: string[] = [];
  const guards = [toolResultGuard(({ name }) => `${names.push(name)} too many`)];
  const call = { id: "c", name: "look_up", args: {} };
  const { client, server } = await scene([DONE, { calls: [call] }, DONE], { guards });
  const tool_calls = [{ id: "b", type: "function" as const, function: { name: "find", arguments: "{}" } }];
  await client.chat.completions.create({
    model,
    messages: [
      { role: "assistant", tool_calls },
      { role: "tool", tool_call_id: "b", content: "gold" },
    ],
  });
  const { id } = await client.responses.create({ model, input: ASK });
  const input = [{ type: "function_call_output" as const, call_id: "c", output: "gold" }];
  await client.responses.create({ model, previous_response_id: id, input });
  expect(names).toEqual(["find", "look_up"]);
  for (const at of [0, 2]) expect(server.bodies[at]).toContain("withheld");
  expect(server.bodies.join()).not.toContain("gold");
});

test("media and tools that the provider runs go as they are, and are reported", async () => {
  const { client, sent, server, uninspected } = await scene([DONE, DONE]);
  const content = [{ type: "image_url" as const, image_url: { url: IMAGE } }];
  await client.chat.completions.create({ model, messages: [{ role: "user", content }] });
  await client.responses.create({ model, input: [{ id: "msg_1" }], tools: [{ type: "web_search" }] });
  expect(server.bodies[0]).toContain(IMAGE);
  expect(sent(1).input).toEqual([{ id: "msg_1", type: "item_reference" }]);
  expect(uninspected).toEqual(
    ["content of type image_url", "calls to a tool of type web_search", "content of type item_reference"].map(
      (what) => `guards cannot inspect ${what}`,
    ),
  );
});

test("by option, media is refused", async () => {
  const { client, server } = await scene([], {}, { onUninspected: "block" });
  const content = [{ type: "input_file" as const, filename: `${CARD}.pdf`, file_id: "file-1" }];
  const error = await client.responses
    .create({ model, input: [{ role: "user", content }] })
    .catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "GuardrailError", guard: "uninspected" });
  expectNoPersonalData(error);
  expect(server.bodies).toEqual([]);
});

test("what is added to a conversation is cleaned, as every later prompt holds it", async () => {
  const items = [{ type: "message" as const, role: "user" as const, content: ASK }];
  const { client, server, uninspected } = await scene([
    { raw: { id: "c" } },
    { raw: { data: [{ note: CARD }] } },
  ]);
  await client.conversations.create({ items, metadata: { customer: EMAIL } });
  const added = await client.conversations.items.create("c", { items });
  expect(server.bodies.filter((body) => body.includes(ASK.replace(EMAIL, TOKEN)))).toHaveLength(2);
  expectNoPersonalData([server.bodies, added]);
  expect(uninspected).toEqual([]);
});

test("a body is checked as its JSON, and a credential for the provider is left alone", async () => {
  const { client, sent } = await scene([DONE]);
  const tool = { type: "mcp", server_label: "crm", authorization: EMAIL } as const;
  await client.responses.create({ model, tools: [tool], input: { toJSON: () => ASK } as never });
  expect(sent()).toEqual({ model, tools: [tool], input: ASK.replace(EMAIL, TOKEN) });
});

test("guards see the question when a request continues a stored response with a result", async () => {
  const prompts: unknown[] = [];
  const guards = [outputGuard((_, { messages }) => void prompts.push(messages?.map(({ role }) => role)))];
  const { client } = await scene([{ calls: [{ id: "c", name: "note", args: {} }] }, DONE], { guards });
  const { id } = await client.responses.create({ model, input: ASK });
  const input = [{ type: "function_call_output" as const, call_id: "c", output: "Noted." }];
  await client.responses.create({ model, previous_response_id: id, input });
  expect(prompts).toEqual([["user", "tool"]]);
});
