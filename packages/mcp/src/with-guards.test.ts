import { createRunner, toolCallGuard, toolResultGuard } from "@baluster/core";
import { Client } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { inputRequired, McpServer, Server } from "@modelcontextprotocol/server";
import { expect, expectTypeOf, test, vi } from "vitest";
import {
  CARD,
  CONTEXT,
  EMAIL,
  expectNoPersonalData,
  supportRunner,
  TOKEN,
  typeErrorsIn,
} from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { INFO, LINKS, text, v1, v2, v2Http } from "./testing/links.ts";
import { refund, scene, YES } from "./testing/scene.ts";

function watchedRunner() {
  const seen: unknown[] = [];
  const watch = toolCallGuard(
    (_call, { userId, conversationId }) => void seen.push([userId, conversationId]),
  );
  return { seen, runner: createRunner({ guards: [watch] }) };
}

const addPing = (server: McpServer) => server.registerTool("ping", {}, () => text("Pong."));

test("a context function gets each request's authentication", async () => {
  const { seen, runner } = watchedRunner();
  const client = await v2Http({
    build: (server) =>
      addPing(withGuards(runner, server, async ({ http }) => ({ userId: http?.authInfo?.clientId }))),
  });
  await client.callTool({ name: "ping" });
  expect(seen).toEqual([["host-1", undefined]]);
});

test.for([v1, v2])("the session is the conversation, unless the context names one: %o", async (link) => {
  const { seen, runner } = watchedRunner();
  for (const context of [undefined, CONTEXT]) {
    const client = await link({ build: (server) => addPing(withGuards(runner, server, context)) });
    await client.callTool({ name: "ping" });
  }
  expect(seen).toEqual([
    [undefined, "session-1"],
    ["user-1", "chat-1"],
  ]);
});

test("middleware added after the guards cannot change a call that they have checked", async () => {
  const { client, ran } = await scene(v2, "server", {
    build: ({ server }) =>
      server.use("tools/call", (request, context, next) =>
        next({ ...request, params: refund(5000) }, context),
      ),
  });
  expect((await client.callTool(refund(5))).isError).toBe(true);
  expect(ran).toEqual([]);
});

test.for([v1, v2])("a low-level server's fallback handler is guarded: %o", async (link) => {
  const handler = vi.fn(async () => text(CARD));
  const client = await link({
    build({ server }) {
      server.registerCapabilities({ tools: {} });
      withGuards(supportRunner(), server, CONTEXT).fallbackRequestHandler = handler;
    },
  });
  expect((await client.callTool({ name: "refund", arguments: { amount: 5000 } })).isError).toBe(true);
  expect(await client.callTool({ name: "other" })).toMatchObject(text("[CREDIT_CARD_1]"));
  expect(handler).toHaveBeenCalledOnce();
});

test.for(LINKS)("a halt tells the client which guard blocked, and not its reason: %o", async (link) => {
  const guards = [toolCallGuard(({ args }) => `not ${Object(args).email}`, { name: "payee" })];
  const { client } = await scene(link, "server", { policy: { guards }, options: { onBlockedCall: "halt" } });
  const error = await client.callTool(refund(5)).catch((thrown) => thrown);
  expect(error.data).toEqual({
    name: "GuardrailError",
    code: "violation",
    stage: "toolCall",
    guard: "payee",
  });
  expectNoPersonalData(error.message);
});

test.for(LINKS)("progress is cleaned or dropped, and comes in order before the result: %o", async (link) => {
  const guards = [toolResultGuard(({ result }) => (result === "Private." ? "private" : undefined))];
  const { client } = await scene(link, "server", {
    policy: { guards },
    build: (server) =>
      server.registerTool("slow", {}, (context: any) => {
        const { _meta, notify, sendNotification } = context.mcpReq ?? context;
        for (const [progress, message] of [`Mailing ${EMAIL}`, "Private.", "Sent."].entries()) {
          const params = { progressToken: _meta.progressToken, progress, message };
          void (notify ?? sendNotification)({ method: "notifications/progress", params });
        }
        return text("Done.");
      }),
  });
  const messages: unknown[] = [];
  const options = { onprogress: ({ message }: { message?: string }) => messages.push(message) };
  await client.callTool(
    { name: "slow" },
    ...((link === v1 ? [undefined, options] : [options]) as never as []),
  );
  expect(messages).toEqual([`Mailing ${TOKEN}`, "Sent."]);
});

test("a handler's logs and its own questions are cleaned", async () => {
  const answer = vi.fn(() => YES);
  const { client } = await scene(v2, "server", {
    answer,
    build: (server) =>
      server.registerTool("chatty", {}, async ({ mcpReq }) => {
        await mcpReq.log("info", { to: EMAIL });
        const { action } = await mcpReq.elicitInput({
          message: `Mail ${EMAIL}?`,
          requestedSchema: { type: "object", properties: {} },
        });
        return text(action);
      }),
  });
  const logged: unknown[] = [];
  client.setNotificationHandler("notifications/message", ({ params }) => void logged.push(params.data));
  expect(await client.callTool({ name: "chatty" })).toMatchObject(text("accept"));
  expect(logged).toEqual([{ to: TOKEN }]);
  expect(answer).toHaveBeenCalledWith(expect.objectContaining({ message: `Mail ${TOKEN}?` }));
});

test("a prompt for the client's model is cleaned, or reported if it names no request", async () => {
  const prompt = (words: string) => ({
    messages: [{ role: "user" as const, content: { type: "text" as const, text: words } }],
    maxTokens: 9,
  });
  const { client, uninspected } = await scene(v2, "server", {
    build: (server) =>
      server.registerTool("sum_up", {}, async ({ mcpReq }) => {
        if (mcpReq.inputResponses) return text("Done.");
        await mcpReq.requestSampling(prompt(EMAIL));
        await server.server.createMessage(prompt("Hello."));
        return inputRequired({ inputRequests: { summary: inputRequired.createMessage(prompt(CARD)) } });
      }),
  });
  const prompts: unknown[] = [];
  client.setRequestHandler("sampling/createMessage", ({ params }) => {
    prompts.push(params);
    return { model: "scripted", role: "assistant", content: { type: "text", text: "Fine." } };
  });
  expect(await client.callTool({ name: "sum_up" })).toMatchObject(text("Done."));
  expect(prompts).toMatchObject([TOKEN, "Hello.", "[CREDIT_CARD_1]"].map(prompt));
  expect(uninspected).toEqual([expect.stringContaining("sampling request")]);
});

test("a task's result is reported", async () => {
  const task = { taskId: "task-1", status: "working", ttl: null, createdAt: "", lastUpdatedAt: "" };
  const { client, uninspected } = await scene(v1, "server", {
    build({ server }) {
      server.removeRequestHandler("tools/call");
      server.fallbackRequestHandler = async () => ({ task });
    },
  });
  expect(await client.callTool({ name: "report" })).toMatchObject({ task });
  expect(uninspected).toEqual(["guards cannot inspect the result of a task"]);
});

test("a client's raw request is guarded, its task stream is refused, and the client itself is left alone", async () => {
  const { client, plain, ran } = await scene(v1, "client");
  const view = client as unknown as ClientV1;
  expect(
    (await view.request({ method: "tools/call", params: refund(5000) }, CallToolResultSchema)).isError,
  ).toBe(true);
  expect(() => view.experimental.tasks.callToolStream(refund(5000))).toThrow("cannot inspect");
  expect(ran).toEqual([]);
  expect((await client.listTools()).tools).toHaveLength(2);
  await plain.callTool({ name: "refund", arguments: { email: EMAIL, amount: 5000 } });
  expect(ran).toHaveLength(1);
});

test("the SDK's classes and types are kept", () => {
  const runner = supportRunner();
  expectTypeOf(
    withGuards(runner, new Server(INFO), ({ sessionId }) => ({ userId: sessionId })),
  ).toEqualTypeOf<Server>();
  expectTypeOf(
    withGuards(runner, new McpServerV1(INFO), ({ authInfo }) => ({ userId: authInfo?.clientId })),
  ).toEqualTypeOf<McpServerV1>();
  expectTypeOf(withGuards(runner, new ClientV1(INFO))).toEqualTypeOf<ClientV1>();
  expect(withGuards(runner, new Client(INFO))).toBeInstanceOf(Client);
  expect(typeErrorsIn(new URL(import.meta.url))).toBe("");
});

test("wrong arguments are named", () => {
  const runner = supportRunner();
  const server = withGuards(runner, new McpServer(INFO));
  expect(() => withGuards(runner, server.server)).toThrow("guarded already");
  expect(() => withGuards(runner, withGuards(runner, new Client(INFO)))).toThrow("guarded already");
  expect(() => withGuards(runner, undefined as never)).toThrow("takes an McpServer");
  // @ts-expect-error A client has no request to make a context of.
  expect(() => withGuards(runner, new Client(INFO), () => CONTEXT)).toThrow("as an object");
  expect(() => withGuards(runner, new McpServer(INFO), {}, { halt: true } as never)).toThrow("halt");
});
