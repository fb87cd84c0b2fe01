import { createRunner, toolResultGuard } from "@baluster/core";
import { LoggingMessageNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { inputRequired } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { EMAIL, TOKEN } from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { text, v1, v2, v2Http } from "./testing/links.ts";
import { scene } from "./testing/scene.ts";

const form = (to) => ({
  message: `Mail ${to}?`,
  requestedSchema: {
    type: "object",
    properties: { to: { type: "string", title: to, enum: [to], default: to } },
  },
  _meta: { unheard_of: to },
});

const WAYS = {
  "the handler's context": (_, { mcpReq }) => mcpReq.elicitInput(form(EMAIL)),
  "the server": ({ server }) => server.elicitInput(form(EMAIL)),
  "a result": (_, { mcpReq }) =>
    mcpReq.inputResponses
      ? undefined
      : inputRequired({ inputRequests: { to: { method: "elicitation/create", params: form(EMAIL) } } }),
};

test.for([
  [v1, "the server"],
  [v2, "the server"],
  [v2, "the handler's context"],
  [v2, "a result"],
  [v2Http, "a result"],
])("every string of a form is cleaned: %o, through %s", async ([link, way]) => {
  const answer = vi.fn(() => ({ action: "decline" }));
  const build = (server) =>
    server.registerTool("ask", {}, async (context) => {
      const asked = await WAYS[way](server, context);
      return asked?.inputRequests ? asked : text("Done.");
    });
  const { client, uninspected } = await scene(link, "server", { answer, build });
  expect(await client.callTool({ name: "ask" })).toMatchObject(text("Done."));
  expect([answer.mock.calls, uninspected]).toMatchObject([[[form(TOKEN)]], []]);
});

test("the address of an elicitation is cleaned, and its id kept", async () => {
  const params = (to) => ({
    mode: "url",
    elicitationId: "4111111111111111",
    message: "Go",
    url: `https://a.example/?u=${to}`,
  });
  const build = (server) =>
    server.registerTool("ask", {}, () =>
      inputRequired({ inputRequests: { go: { method: "elicitation/create", params: params(EMAIL) } } }),
    );
  const { client } = await scene(v2Http, "server", { build, answer: vi.fn(), modes: { form: {}, url: {} } });
  const { inputRequests } = await client.callTool({ name: "ask" }, { allowInputRequired: true });
  expect(inputRequests.go.params).toEqual(params(TOKEN));
});

test.for([v1, v2])("the server's own logs are cleaned or dropped: %o", async (link) => {
  const guards = [toolResultGuard(({ result }) => (result === "Private." ? "private" : undefined))];
  const build = (server) =>
    server.registerTool("log", {}, async () => {
      for (const data of ["Private.", EMAIL])
        await server.sendLoggingMessage({ level: "info", logger: EMAIL, data });
      return text("Done.");
    });
  const { client } = await scene(link, "server", { build, policy: { guards } });
  const logged = [];
  client.setNotificationHandler(
    link === v1 ? LoggingMessageNotificationSchema : "notifications/message",
    ({ params }) => void logged.push(params),
  );
  await client.callTool({ name: "log" });
  expect(logged).toEqual([{ level: "info", logger: TOKEN, data: TOKEN }]);
});

test("a form outside a request is reported if only requests have a context", async () => {
  const answer = vi.fn();
  const client = await v2({
    answer,
    build(server) {
      withGuards(createRunner({ guards: [] }), server, () => ({}), { onUninspected: "block" });
      server.registerTool("ask", {}, () => server.server.elicitInput(form(EMAIL)));
    },
  });
  onTestFinished(() => client.close());
  expect(JSON.stringify(await client.callTool({ name: "ask" }))).toContain("outside a request");
  expect(answer).not.toHaveBeenCalled();
});
