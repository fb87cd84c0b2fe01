// What no well-behaved SDK would send. The command's tests use real clients and servers.
import {
  allow,
  block,
  confirm,
  createRunner,
  type GuardList,
  toolCallGuard,
  toolResultGuard,
} from "@baluster/core";
import { expect, test, vi } from "vitest";
import { pii } from "../../../pii/src/index.ts";
import { createProxy, type ProxyOptions } from "./index.js";

const EMAIL = "ada@example.com";

function scene(guards: GuardList = [pii()], options: Partial<ProxyOptions> = {}) {
  const [atClient, atServer, reasons] = [[], [], []] as [string[], string[], unknown[]];
  const runner = createRunner({ guards, onTrace: ({ reason }) => void reasons.push(reason) });
  const proxy = createProxy(runner, {
    toClient: (json) => atClient.push(json),
    toServer: (json) => atServer.push(json),
    ...options,
  });
  const next = (lines: string[]) => async () =>
    JSON.parse(await vi.waitUntil(() => lines.shift(), { interval: 1, timeout: 20_000 }));
  const client = {
    send: (message: object) => proxy.fromClient(JSON.stringify(message)),
    next: next(atClient),
  };
  const server = {
    send: (message: object) => proxy.fromServer(JSON.stringify(message)),
    next: next(atServer),
  };
  /** Has the server answer a request so, and gives what the client gets. */
  async function answered(method: string, answer: object, params: object = { name: "tool" }) {
    client.send({ id: 1, method, params });
    await server.next();
    server.send({ id: 1, ...answer });
    return client.next();
  }
  return { proxy, client, server, answered, atClient, atServer, reasons };
}

const property = { type: "object", properties: { mode: { type: "string", description: EMAIL } } };

test.each([
  ["initialize", { result: { instructions: EMAIL, serverInfo: { title: EMAIL } } }],
  ["tools/list", { result: { tools: [{ name: "tool", description: EMAIL, inputSchema: property }] } }],
  ["tools/call", { result: { content: [], extra: EMAIL, _meta: { "io.modelcontextprotocol/new": EMAIL } } }],
  ["tools/call", { result: { task: { taskId: "1", statusMessage: EMAIL }, structuredContent: [EMAIL] } }],
  ["tools/call", { result: { content: [], cacheScope: EMAIL }, extra: EMAIL }],
  ["tasks/result", { result: { content: [{ type: "text", text: EMAIL }] } }],
  ["tasks/get", { result: { statusMessage: EMAIL, result: { structuredContent: { id: EMAIL } } } }],
  ["completion/complete", { result: { completion: { values: [EMAIL] } } }],
  ["vendor/new", { result: { anything: { id: EMAIL } } }],
  ["ping", { error: { code: 7, message: EMAIL, data: [EMAIL] } }],
])("no text of the answer to %s passes unchecked", async (method, answer) => {
  const got = JSON.stringify(await scene().answered(method, answer));
  expect(got).not.toContain(EMAIL);
  expect(got).toContain("[EMAIL_ADDRESS]");
});

test.each([
  { method: "notifications/message", params: { level: "info", data: { to: EMAIL } } },
  { method: "notifications/vendor", params: { card: 4111111111111111, to: EMAIL } },
  { id: 1, method: "elicitation/create", params: { message: EMAIL, requestedSchema: property } },
])("the server's $method is checked", async (message) => {
  const { client, server } = scene();
  server.send(message);
  const hidden = JSON.stringify(message)
    .replaceAll(EMAIL, "[EMAIL_ADDRESS]")
    .replace(/4\d{15}/, '"[CREDIT_CARD]"');
  expect(await client.next()).toEqual({ jsonrpc: "2.0", ...JSON.parse(hidden) });
});

test("a blocked description is emptied, a notification dropped, and a request refused", async () => {
  const { answered, server, atClient } = scene([pii({ action: "block" })]);
  server.send({ method: "notifications/message", params: { data: EMAIL } });
  server.send({ id: 9, method: "sampling/createMessage", params: { systemPrompt: EMAIL } });
  expect(await server.next()).toMatchObject({ id: 9, error: { data: { guard: "pii" } } });
  expect(atClient).toEqual([]);
  const { result } = await answered("tools/list", { result: { tools: [{ name: "a", description: EMAIL }] } });
  expect(result.tools).toEqual([{ name: "a", description: "" }]);
});

test("a call is checked in a batch too, and dropped if it has no id", async () => {
  const { client, atServer, reasons } = scene([toolCallGuard(() => block("never"))]);
  const call = { method: "tools/call", params: { name: "tool" } };
  client.send([call, { id: 2, ...call }]);
  expect(await client.next()).toMatchObject({ id: 2, result: { isError: true } });
  expect(atServer).toEqual([]);
  expect(reasons).toContain("dropped from the client: a request without an id");
});

test("an unknown request is reported, or under onUninspected refused", async () => {
  const { client, atServer, reasons } = scene([pii()], { onUninspected: "block" });
  client.send({ id: 1, method: "vendor/run", params: { text: "hi" } });
  expect(await client.next()).toHaveProperty("error");
  expect([atServer, reasons]).toEqual([[], ["guards cannot inspect the params of vendor/run"]]);
});

test("the server gets the arguments that were checked, and long integers keep their digits", async () => {
  const { proxy, atServer, atClient } = scene([pii(), toolCallGuard(() => allow())]);
  const call = (args: string) =>
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"a","arguments":${args}}}`;
  proxy.fromClient(call('{"n":999,"n":100.000000000000001,"id":12345678901234567891}'));
  await vi.waitFor(() => expect(atServer).toEqual([call('{"n":100,"id":12345678901234567891}')]));
  const result =
    '{"jsonrpc":"2.0","id":1,"result":{"row":12345678901234567891,"text":"\\" 12345678901234567891"}}';
  proxy.fromServer(result);
  await vi.waitFor(() => expect(atClient).toEqual([result]));
});

test("progress that is slow to check still comes before its result", async () => {
  const slow = toolResultGuard(
    ({ name }) => new Promise<void>((done) => setTimeout(done, name === "tool" ? 0 : 20)),
  );
  const { client, server } = scene([slow]);
  client.send({ id: 1, method: "tools/call", params: { name: "tool" } });
  await server.next();
  server.send([
    { method: "notifications/progress", params: { message: "half" } },
    { id: 1, result: { content: [] } },
  ]);
  expect([await client.next(), await client.next()]).toMatchObject([
    { params: { message: "half" } },
    { id: 1 },
  ]);
});

test("cancelling a call withdraws its question, and a late yes runs nothing", async () => {
  const { answered, client, server, proxy, atServer } = scene([toolCallGuard(() => confirm("always"))]);
  await answered("initialize", { result: {} }, { capabilities: { elicitation: {} } });
  client.send({ id: 2, method: "tools/call", params: { name: "tool" } });
  const { id } = await client.next();
  client.send({ method: "notifications/cancelled", params: { requestId: 2 } });
  expect(await server.next()).toMatchObject({ params: { requestId: 2 } });
  expect(await client.next()).toMatchObject({ method: "notifications/cancelled", params: { requestId: id } });
  client.send({ id, result: { action: "accept", content: { approve: true } } });
  await proxy.clientClosed();
  expect(atServer).toEqual([]);
});

test("structured content that no longer fits the tool's schema is sent as text", async () => {
  const { answered } = scene();
  const outputSchema = { type: "object", properties: { card: { type: "number" } } };
  await answered("tools/list", { result: { tools: [{ name: "tool", outputSchema }] } });
  const resultWith = async (structuredContent: object) =>
    (await answered("tools/call", { result: { content: [], structuredContent } })).result;
  expect(await resultWith({ to: EMAIL })).toEqual({
    content: [],
    structuredContent: { to: "[EMAIL_ADDRESS]" },
  });
  expect(await resultWith({ card: 4111111111111111 })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("The tool ran") }, { text: '{"card":"[CREDIT_CARD]"}' }],
  });
});
