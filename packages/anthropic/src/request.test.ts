import { inputGuard, toolResultGuard } from "@baluster/core";
import { expect, test } from "vitest";
import { EMAIL, TOKEN } from "../../testkit/src/testing/index.ts";
import { REQUEST } from "./testing/request.ts";
import { ask, DONE, scene } from "./testing/scene.ts";

const EVERY_KIND: any = { ...ask(), ...REQUEST };

test("with nothing to hide, the request is the plain client's byte for byte", async () => {
  const { client, plain, server } = await scene([DONE, DONE]);
  for (const one of [client, plain]) await one.messages.create(EVERY_KIND);
  expect(server.bodies[0]).toBe(server.bodies[1]);
});

test("guards get the system prompt as a message, and a result as a tool message with the tool's name", async () => {
  const seen: unknown[] = [];
  const guards = [
    inputGuard((messages) => void seen.push(messages.map(({ role }) => role))),
    toolResultGuard(({ name }) => `result ${seen.push(name)}`),
  ];
  const { client, sent } = await scene([DONE], { guards });
  await client.messages.create(EVERY_KIND);
  expect(seen.slice(0, 2)).toEqual(["find", ["system", "user", "assistant", "tool", "user"]]);
  expect(sent().messages[2].content).toMatchObject([
    { content: expect.stringContaining("withheld") },
    { text: "Thanks." },
  ]);
});

test("the caller's body is left alone, and so are credentials and the provider's own tokens", async () => {
  const { client, sent } = await scene([DONE]);
  const spared = {
    mcp_servers: [
      { type: "url" as const, name: "crm", url: "https://example.org/", authorization_token: EMAIL },
    ],
    resumption: { type: "enabled" as const, token: EMAIL },
  };
  const body = { ...ask(), ...spared, system: `Serve ${EMAIL}.` };
  const before = structuredClone(body);
  await client.beta.messages.create(body);
  expect(sent()).toMatchObject({ ...spared, system: `Serve ${TOKEN}.` });
  expect(body).toEqual(before);
});

test("media and the provider's tools are reported, and a text document and the application's tools are not", async () => {
  const { client, uninspected } = await scene([DONE, DONE]);
  const source = { type: "base64", media_type: "application/pdf", data: "AQID" } as const;
  await client.messages.create(EVERY_KIND);
  await client.messages.create({
    ...ask(),
    messages: [{ role: "user", content: [{ type: "document", source }] }],
    tools: [{ type: "bash_20250124", name: "bash" }],
  });
  expect(uninspected).toEqual([
    "guards cannot inspect calls to a tool of type web_search",
    "guards cannot inspect content of type document",
  ]);
});
