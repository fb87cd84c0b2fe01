import type { McpServer } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { CONTEXT, EMAIL, supportTools, TOKEN, watchedRunner } from "../../../testkit/src/testing/index.ts";
import { type AdapterOptions, withGuards } from "../index.js";
import { addSupportTools, type Ends, type Link } from "./links.ts";

export const refund = (amount: number) => ({ name: "refund", arguments: { email: TOKEN, amount } });
export const YES = { action: "accept", content: { approve: true } };

interface Setting extends Partial<Ends> {
  readonly policy?: Parameters<typeof watchedRunner>[0];
  readonly options?: AdapterOptions;
}

/** A connected client, with guards on one side and the customer's token already known. */
export async function scene(
  link: Link,
  side: string,
  { build, answer, modes, policy, options }: Setting = {},
) {
  const { tools, ran } = supportTools();
  const { runner, uninspected } = watchedRunner(policy);
  await runner.checkInput(EMAIL, CONTEXT);
  const plain = await link({
    answer,
    modes,
    build(server: McpServer) {
      addSupportTools(server, tools);
      if (side === "server") withGuards(runner, server, CONTEXT, options);
      build?.(server);
    },
  });
  onTestFinished(() => plain.close());
  const client = side === "client" ? withGuards(runner, plain, CONTEXT, options) : plain;
  return { client, plain, runner, ran, uninspected };
}
