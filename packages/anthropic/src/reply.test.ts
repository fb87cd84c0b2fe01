import { outputGuard, toolResultGuard } from "@baluster/core";
import { describe, expect, test } from "vitest";
import {
  all,
  CARD,
  EMAIL,
  expectNoPersonalData,
  refundCall,
  type Turn,
} from "../../testkit/src/testing/index.ts";
import { ASK, ask, DONE, scene } from "./testing/scene.ts";

const raw = (value: object) => ({ type: "raw" as const, value });
const SEARCH = raw({ type: "server_tool_use", id: "s", name: "web_search", input: { query: CARD } });
const page = { type: "web_search_result", title: CARD, encrypted_content: "4111111111111111" };
const FOUND = raw({ type: "web_search_tool_result", tool_use_id: "s", content: [page] });

describe.each([false, true])("stream: %s", (stream) => {
  async function reply(script: Turn[], policy?: Parameters<typeof scene>[1]) {
    const made = await scene(script, policy);
    const { messages } = made.client.beta;
    const send = (body: any = ask("Hello.")) =>
      stream ? messages.stream(body).finalMessage() : messages.create(body);
    return { ...made, send };
  }

  test("a server tool's call and result are cleaned, and its encrypted content goes back as it came", async () => {
    const { send, sent } = await reply([{ blocks: [SEARCH, FOUND] }, DONE]);
    const { content } = await send();
    const clean = { ...page, title: "[CREDIT_CARD_1]" };
    expect(content).toMatchObject([{ input: { query: "[CREDIT_CARD_1]" } }, { content: [clean] }]);
    await send({ ...ask(), messages: [{ role: "assistant", content }] });
    expect(sent(1).messages[0].content[1].content).toEqual([clean]);
  });

  test("a match that ends the text before a server tool is found", async () => {
    const blocks = [
      { type: "text" as const, text: `Card ${CARD}` },
      SEARCH,
      FOUND,
      { type: "text" as const, text: "Based on" },
    ];
    const { content } = await (await reply([{ blocks }])).send();
    expect([content[0], content[3]]).toMatchObject([{ text: "Card [CREDIT_CARD_1]" }, { text: "Based on" }]);
  });

  test("a result that is withheld becomes that tool's error", async () => {
    const names: string[] = [];
    const guards = [toolResultGuard(({ name }) => `result ${names.push(name)}`)];
    const use = raw({ type: "mcp_tool_use", id: "m", name: "find", server_name: "crm", input: {} });
    const result = raw({ type: "mcp_tool_result", tool_use_id: "m", is_error: false, content: "gold" });
    const { content } = await (await reply([{ blocks: [SEARCH, FOUND, use, result] }], { guards })).send();
    expect(names).toEqual(["web_search", "find"]);
    expect([content[1], content[3]]).toMatchObject([
      { content: { type: "web_search_tool_result_error", error_code: "unavailable" } },
      { is_error: true, content: expect.stringContaining("withheld") },
    ]);
  });

  test("a call that no guarded tool will run is checked before the reply is returned", async () => {
    const { send } = await reply([{ calls: [refundCall(5)] }, { calls: [refundCall(5000)] }]);
    expect((await send(ask(ASK))).content).toMatchObject([{ input: { email: EMAIL, amount: 5 } }]);
    await expect(send()).rejects.toMatchObject({ stage: "toolCall", guard: "toolParams" });
  });

  test("the text of a paused turn is not the final reply, and guards get the usage of one that is", async () => {
    const seen: unknown[] = [];
    const guards = [outputGuard((text, { usage }) => void seen.push([text, usage?.totalTokens]))];
    const edit = (sent: object) => JSON.parse(JSON.stringify(sent).replace("end_turn", "pause_turn"));
    const { send } = await reply([{ text: "Searching.", edit }, DONE], { guards });
    await send();
    await send();
    expect(seen).toEqual([["Done.", 18]]);
  });

  test("redacted thinking and a token for resuming stay as they are", async () => {
    const hidden = { type: "redacted_thinking", data: "4111111111111111" };
    const stop_details = { type: "pause_turn", resumption: { token: "4111111111111111" } };
    const edit = (sent: any) =>
      sent.type === "message_delta"
        ? { ...sent, delta: { ...sent.delta, stop_details } }
        : { ...sent, ...(sent.type === "message" && { stop_details }) };
    const { send, uninspected } = await reply([{ blocks: [raw(hidden)], edit }]);
    expect(await send()).toMatchObject({ content: [hidden], stop_details });
    expect(uninspected).toEqual([]);
  });
});

test("a call that a stream's first event holds is checked too", async () => {
  const content = [{ type: "tool_use", id: "c", name: "refund", input: { amount: 5000 } }];
  const { client } = await scene([{ raw: [{ type: "message_start", message: { content, usage: {} } }] }]);
  await expect(client.messages.stream(ask()).done()).rejects.toMatchObject({ stage: "toolCall" });
});

test("an incomplete call is dropped, and a compaction's summary is cleaned", async () => {
  const events = [
    { type: "content_block_start", index: 0, content_block: { type: "compaction", content: null } },
    { type: "content_block_delta", index: 0, delta: { type: "compaction_delta", content: CARD } },
    {
      type: "content_block_start",
      index: 1,
      content_block: { type: "tool_use", id: "c", name: "refund", input: {} },
    },
    {
      type: "content_block_delta",
      index: 1,
      delta: { type: "input_json_delta", partial_json: '{"amount":5000}' },
    },
  ];
  const { client } = await scene([{ raw: events }]);
  const shown = await all(await client.beta.messages.create({ ...ask(), stream: true }));
  expect(shown).toMatchObject([events[0], { delta: { content: "[CREDIT_CARD_1]" } }]);
  expectNoPersonalData(shown);
});
