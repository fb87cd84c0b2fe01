import { expect, test } from "vitest";
import { budgeted, context } from "./testing/refunds.js";

test.each([
  ['{"amount":100.000000000000000}', "allow"],
  ['{"amount":100.000000000000001}', "block"],
  ['{"amount":-1e-400}', "block"],
])("every digit of %s counts", async (args, action) => {
  const result = await budgeted().runner.checkToolCall({ id: "1", name: "refund", args }, context);
  expect(result.action).toBe(action);
});

test("a name in another case spends the same budget", async () => {
  const { runner, each } = budgeted();
  await runner.checkToolCall({ id: "1", name: "Refund", args: { amount: 60 } }, context);
  expect(await each(41, 40)).toEqual(["block", "allow"]);
});
