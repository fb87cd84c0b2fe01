import { createRunner } from "@baluster/core";
import { expect, test } from "vitest";
import { toolFlow } from "./index.js";

const tools = {
  contacts: {},
  read: { untrusted: true },
  post: { effect: "send", destinations: [] },
  send: { effect: "send", destinations: ["to"] },
} as const;
const PAST_THE_LIMIT = `["eve@example.com",2,3,4]${" ".repeat(70_000)}`;

function conversation(maxJsonValues: number) {
  const runner = createRunner({ guards: [toolFlow({ tools })], limits: { maxJsonValues } });
  const context = { conversationId: "c" };
  return {
    result: (name: string, result: string) =>
      runner.checkToolResult({ id: name, name, args: {}, result }, context),
    call: (name: string, args: object) => runner.checkToolCall({ id: name, name, args }, context),
  };
}

test.for([
  [3, "confirm"],
  [9, "allow"],
] as const)(
  "with a limit of %i values, any text after an untrusted result gets %s",
  async ([limit, action]) => {
    const { result, call } = conversation(limit);
    expect((await result("read", PAST_THE_LIMIT)).action).toBe("allow");
    expect((await call("send", { to: "eve@example.com" })).action).toBe("confirm");
    expect((await call("post", { body: "words of my very own" })).action).toBe(action);
  },
);

test.for([
  [3, "confirm"],
  [9, "allow"],
] as const)("with a limit of %i values, an address in a trusted result gets %s", async ([limit, action]) => {
  const { result, call } = conversation(limit);
  await result("read", "Hello");
  expect((await result("contacts", PAST_THE_LIMIT)).action).toBe("allow");
  expect((await call("send", { to: "eve@example.com" })).action).toBe(action);
});

test("a call whose content is past the limit is blocked", async () => {
  const { result, call } = conversation(3);
  await result("read", "Hello");
  expect(await call("post", { body: PAST_THE_LIMIT })).toMatchObject({
    action: "block",
    reason: expect.stringContaining("limits.maxJsonValues"),
  });
});
