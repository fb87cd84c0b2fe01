import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { CONTEXT, EMAIL, TOKEN, watchedRunner } from "../../testkit/src/testing/index.ts";
import { withGuards } from "./index.js";
import { INFO, text } from "./testing/links.ts";

const options = { checkDescriptions: true };

async function transport() {
  const server = new McpServer(INFO, { instructions: `Write to ${EMAIL}` });
  server.registerTool("owner", { description: `Finds ${EMAIL}` }, () => text(""));
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  onTestFinished(() => server.close());
  return near;
}

describe.each([
  ["version 1", () => new ClientV1(INFO) as unknown as Client],
  ["version 2", () => new Client(INFO)],
])("checkDescriptions in %s", (_, newClient) => {
  test("checks the instructions and the tools' descriptions", async () => {
    const { runner, uninspected } = watchedRunner();
    const client = withGuards(runner, newClient(), CONTEXT, options);
    await client.connect(await transport());
    expect(client.getInstructions()).toBe(`Write to ${TOKEN}`);
    expect((await client.listTools()).tools).toMatchObject([
      { name: "owner", description: `Finds ${TOKEN}` },
    ]);
    expect(uninspected).toEqual([]);
  });

  test("a client that was connected before gives no instructions until they are checked", async () => {
    const plain = newClient();
    await plain.connect(await transport());
    const client = withGuards(watchedRunner().runner, plain, CONTEXT, options);
    expect(() => client.getInstructions()).toThrow("not checked yet");
    await client.listTools();
    expect(client.getInstructions()).toBe(`Write to ${TOKEN}`);
  });
});

test("a server does not take the option", () => {
  expect(() => withGuards(watchedRunner().runner, new McpServer(INFO), {}, options)).toThrow(
    "for a client only",
  );
});
