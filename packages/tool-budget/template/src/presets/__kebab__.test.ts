import { createRunner } from "@baluster/core";
import { expect, test } from "vitest";
import { __camel__Preset } from "./__kebab__.js";

/** Makes calls for one user until one is blocked. */
async function firstBlock(conversationOf: (count: number) => string) {
  const runner = createRunner({ guards: __camel__Preset("send_*") });
  for (let ran = 0; ran < 100; ran++) {
    const call = { id: `${ran}`, name: "send_email", args: {} };
    const result = await runner.checkToolCall(call, { userId: "ada", conversationId: conversationOf(ran) });
    if (result.action === "block") return { ran, guard: result.guard };
  }
  return undefined;
}

test("stops a burst in one conversation", async () => {
  expect(await firstBlock(() => "one")).toEqual({ ran: 3, guard: "__kebab__-burst" });
});

test("stops a user who spreads calls over conversations", async () => {
  expect(await firstBlock((count) => `${count}`)).toEqual({ ran: 20, guard: "__kebab__-daily" });
});
