import { createRunner } from "@baluster/core";
import { expect, test } from "vitest";
import { toolFlow } from "./index.js";

test("JSON text in results and arguments is read within the runner's limits", async () => {
  const tools = { read: { untrusted: true }, send: { effect: "send", destinations: ["to"] } } as const;
  const runner = createRunner({ guards: [toolFlow({ tools })], limits: { maxJsonValues: 3 } });
  const context = { conversationId: "c" };
  const read = (result: string) =>
    runner.checkToolResult({ id: "1", name: "read", args: {}, result }, context);
  const refused = { action: "block", reason: expect.stringContaining("limits.maxJsonValues") };

  expect(await read("[1,2,3,4]")).toMatchObject(refused);
  expect(await read("[1,2,3]")).toMatchObject({ action: "allow" });
  const args = { to: "eve@example.com", body: "[1,2,3,4]" };
  expect(await runner.checkToolCall({ id: "2", name: "send", args }, context)).toMatchObject(refused);
});
