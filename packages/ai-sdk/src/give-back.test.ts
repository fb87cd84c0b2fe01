import { createRunner } from "@baluster/core";
import { generateText, isStepCount, tool } from "ai";
import { expect, test } from "vitest";
import * as z from "zod";
import { CONTEXT, serve } from "../../testkit/src/testing/index.ts";
import { toolBudget } from "../../tool-budget/src/index.ts";
import { withGuards } from "./index.js";
import { modelAt } from "./testing/drive.ts";

test("a tool that fails gives its call back by the id that it was told, and the retry runs", async () => {
  const turn = (id: string) => ({ calls: [{ id, name: "refund", args: { amount: 90 } }] });
  const { url } = await serve(turn("call_1"), turn("call_2"), { text: "Done." });
  const guards = [toolBudget({ tools: { refund: { sum: { amount: 100 } } } })];
  const runner = createRunner({ guards, giveBackWithinMs: 60_000 });
  const givenBack: boolean[] = [];
  async function failing(id = "") {
    givenBack.push(await runner.giveBack({ id, name: "refund" }, CONTEXT));
    return "503";
  }
  const schema = z.object({ amount: z.number() });
  const refund = tool({ inputSchema: schema, execute: (_, { toolCallId }) => failing(toolCallId) });
  const settings = withGuards(runner, { model: modelAt(url), tools: { refund } }, CONTEXT);
  await generateText({ ...settings, prompt: "Refund me.", stopWhen: isStepCount(5) });
  expect(givenBack).toEqual([true, true]);
});
