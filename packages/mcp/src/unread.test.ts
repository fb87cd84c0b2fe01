import { describe, expect, test } from "vitest";
import { v1, v2 } from "./testing/links.ts";
import { scene } from "./testing/scene.ts";

const options = { onUninspected: "block" } as const;

describe.each([
  ["version 1", v1],
  ["version 2", v2],
])("%s", (_, link) => {
  test.each(["server", "client"])("a listing is reported by a %s, and never refused", async (side) => {
    const { client, uninspected } = await scene(link, side, { options });
    expect((await client.listTools()).tools).not.toEqual([]);
    expect(uninspected).toEqual(["guards cannot inspect the result of tools/list"]);
  });

  test("a client reports what it sends besides a tool's arguments", async () => {
    const { client, uninspected } = await scene(link, "client", {
      options,
      build(server) {
        server.registerPrompt("greet", {}, () => ({ messages: [] }));
        server.registerResource("orders", "crm://orders?of=ada", {}, () => ({ contents: [] }));
      },
    });
    await client.getPrompt({ name: "greet", _meta: { progressToken: 1 } });
    expect(uninspected).toEqual([]);
    await client.getPrompt({ name: "greet", arguments: { to: "Ada" }, _meta: { user: "Ada" } });
    await client.readResource({ uri: "crm://orders?of=ada" });
    expect(uninspected).toEqual([
      "guards cannot inspect a prompt's arguments",
      "guards cannot inspect a request's _meta",
      "guards cannot inspect the query in a resource's URI",
    ]);
  });
});
