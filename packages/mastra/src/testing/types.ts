// Compiled by a test, and never run.
import type { Runner } from "@baluster/core";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { expectTypeOf } from "vitest";
import * as z from "zod";
import { withGuards } from "../index.js";

declare const runner: Runner<{ shop: string }>;
const refund = createTool({
  id: "refund",
  description: "Refunds.",
  inputSchema: z.object({ amount: z.number() }),
  execute: async ({ amount }) => ({ amount }),
});
const plain = { name: "Support", instructions: "Help.", model: "provider/name" };

const agent = new Agent(
  withGuards(
    runner,
    {
      ...plain,
      id: "support",
      tools: { refund },
      requestContextSchema: z.object({ shop: z.string() }),
      instructions: ({ requestContext }) => requestContext.get("shop"),
    },
    ({ requestContext }) => ({ deps: { shop: requestContext.get("shop") } }),
  ),
);
expectTypeOf(agent.id).toEqualTypeOf<"support">();
expectTypeOf((await agent.listTools()).refund).toEqualTypeOf<typeof refund>();

// @ts-expect-error: the deps are not the runner's
withGuards(runner, { ...plain, id: "support" }, { deps: { shop: 1 } });
