import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import {
  type AgentInputItem,
  MemorySession,
  OpenAIConversationsSession,
  OpenAIResponsesCompactionSession,
  run,
} from "@openai/agents";
import { expect, expectTypeOf, onTestFinished, test } from "vitest";
import {
  CARD,
  CONTEXT,
  EMAIL,
  expectNoPersonalData,
  FORBIDDEN,
  lookUpCall,
  refundCall,
  TOKEN,
} from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { answered, clientAt } from "./testing/drive.ts";
import { ASK, DONE, scene } from "./testing/scene.ts";

/** The provider's endpoints for conversations and compaction, which keep what they are sent. */
async function hostedStorage() {
  const sent: Record<string, string> = {};
  const server = createServer(async (request, response) => {
    const path = request.url ?? "";
    for await (const chunk of request) sent[path] = (sent[path] ?? "") + chunk;
    const body = { id: "conv_1", object: "list", data: [], has_more: false, output: [] };
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { sent, client: clientAt(`http://127.0.0.1:${(server.address() as AddressInfo).port}`) };
}

const GREETING = [{ calls: [lookUpCall] }, { text: `Hello ${TOKEN}.` }];
const user = (content: string): AgentInputItem => ({ role: "user", content });

test.for([false, true])(
  "a hosted conversation gets tokens, and the user gets the real values (stream: %s)",
  async (stream) => {
    const { runner, guard } = await scene(GREETING);
    const { sent, client } = await hostedStorage();
    const session = withGuards(runner, new OpenAIConversationsSession({ client }), CONTEXT);
    const result = await run(guard(), ASK, { session, stream } as never);
    await Object(result).completed;
    expect(result.finalOutput).toBe(`Hello ${EMAIL}.`);
    expect(sent["/conversations/conv_1/items"]).toContain(`I am ${TOKEN}.`);
    expect(sent["/conversations/conv_1/items"]).toContain(`Hello ${TOKEN}.`);
    expectNoPersonalData(sent);
    expectTypeOf(session).toEqualTypeOf<OpenAIConversationsSession>();
    expect([session instanceof OpenAIConversationsSession, session.sessionId]).toEqual([true, "conv_1"]);
  },
);

test.for([false, true])("a blocked message is not stored (stream: %s)", async (stream) => {
  const { runner, guard } = await scene([]);
  const { sent, client } = await hostedStorage();
  const session = withGuards(runner, new OpenAIConversationsSession({ client }), CONTEXT);
  const say = async () => Object(await run(guard(), FORBIDDEN, { session, stream } as never)).completed;
  await expect(say()).rejects.toMatchObject({ name: "GuardrailError", stage: "input" });
  expect(JSON.stringify(sent)).not.toContain(FORBIDDEN);
});

test("compaction still happens, on the checked history", async () => {
  const { runner, plain, guard } = await scene(GREETING);
  const { sent, client } = await hostedStorage();
  const compacting = new OpenAIResponsesCompactionSession({ client, shouldTriggerCompaction: () => true });
  const session = withGuards(runner, compacting, CONTEXT);
  await run(guard(plain({ modelSettings: { store: false } })), ASK, { session });
  expect(sent["/responses/compact"]).toContain(`Hello ${TOKEN}.`);
  expectNoPersonalData(sent);
});

test("a paused run resumes, and a later turn can use the tokens that are stored", async () => {
  const script = [{ calls: [refundCall(777)] }, DONE, { calls: [refundCall(5, "call_b")] }, DONE];
  const { runner, ran, guard } = await scene(script);
  const session = withGuards(runner, new MemorySession(), CONTEXT);
  const agent = guard();
  const paused = await run(agent, ASK, { session });
  await run(agent, await answered(agent, paused.state.toString()), { session });
  await run(agent, "And five more.", { session });
  expect(ran).toEqual([777, 5].map((amount) => ["refund", { email: EMAIL, amount }]));
  expectNoPersonalData(await session.getItems());
});

test("every way to write to a session is checked", async () => {
  const { runner } = await scene([]);
  const given: unknown[] = [];
  const keep = async (value: unknown) => void given.push(value);
  const writers = {
    addItems: keep,
    replaceHistoryWithCompaction: keep,
    applyHistoryTransaction: keep,
    applyHistoryMutations: keep,
  };
  const session = withGuards(runner, Object.assign(new MemorySession(), writers), CONTEXT);
  const items = [user(CARD)];
  const replacement = {
    type: "function_call",
    callId: "call_1",
    name: "pay",
    arguments: `{"card":"${CARD}"}`,
  };
  await session.addItems(items);
  await session.replaceHistoryWithCompaction(items);
  await session.applyHistoryTransaction({ transaction: { type: "append_items", items } });
  await session.applyHistoryTransaction({ transaction: { expectedSuffix: items, replacement: items } });
  await session.applyHistoryMutations({ mutations: [{ callId: "call_1", replacement }] });
  expect(JSON.stringify(given).match(/CREDIT_CARD_1/g)).toHaveLength(6);
  expectNoPersonalData(given);
  expect(items).toEqual([user(CARD)]);
});

test("a session is guarded for one context", async () => {
  const { runner } = await scene([]);
  expect(() => withGuards(runner, withGuards(runner, new MemorySession()))).toThrow("already guarded");
});
