import { createRunner } from "@baluster/core";
import { expect, onTestFinished, test } from "vitest";
import { toolBudget } from "../../tool-budget/src/index.ts";
import { guardedCall, withGuards } from "./index.js";
import { LINKS, text } from "./testing/links.ts";

test.for(LINKS)("a tool that failed gives back what its call spent (%#)", async (link) => {
  const runner = createRunner({
    guards: [toolBudget({ tools: { refund: { calls: 1 } } })],
    giveBackWithinMs: 60_000,
  });
  const context = { conversationId: "chat-1" };
  let runs = 0;
  const client = await link({
    build: (server) =>
      withGuards(runner, server, context).registerTool("refund", {}, async (given) => {
        if (++runs === 1) await runner.giveBack(guardedCall(given), context);
        return text("");
      }),
  });
  onTestFinished(() => client.close());
  for (let call = 0; call < 3; call++) await client.callTool({ name: "refund" });
  expect(runs).toBe(2);
});
