import { createRunner } from "@baluster/core";
import { decide } from "@baluster/testkit";
import { expect, test } from "vitest";
import * as z from "zod";
import { range, type ToolParamsOptions, toolParams } from "./index.js";
import { call, verdict } from "./testing/verdicts.js";

test.each([
  ["100.000000000000001", range({ max: 100 })],
  ["-1e-400", range({ min: 0 })],
  ["0.99999999999999999", range({ min: 1 })],
  ["2.0000000000000001", range({ min: 1, integer: true })],
  ["9007199254740992.5", range({ min: 1, integer: true })],
  ["1234567890123456799", [Number("1234567890123456768")]],
  ["100.000000000000001", z.number().max(100)],
  ["100.000000000000001", (amount: number) => amount <= 100],
])("%s is not rounded into passing: %#", async (written, rule) => {
  expect(await verdict({ "a[]": rule }, { a: [Number(written)] })).toBe("allow");
  expect(await verdict({ "a[]": rule }, `{"a":[${written}]}`)).toContain('argument "a[0]"');
});

test.each([
  ["99.999999999999999", range({ max: 100 })],
  ["100.00000000000000000", range({ max: 100, integer: true })],
  ["52.5200065999999991234", z.number().max(90)],
  ["1234567890123456799", range({ min: 1, integer: true })],
  ["1234567890123456768", [Number("1234567890123456768")]],
])("%s passes a rule that its exact value passes: %#", async (written, rule) => {
  expect(await verdict({ a: rule }, `{"a":${written},"other":1e999}`)).toBe("allow");
});

const refund = { amount: range({ max: 100 }) };

test.each<[ToolParamsOptions, number, string | undefined]>([
  [{ tools: { refund } }, 500, "range"],
  [{ tools: { "ref*": refund, "*": {} }, unlisted: "block" }, 500, "range"],
  [{ tools: { refund }, unlisted: "block" }, 5, "unlisted"],
  [{ tools: { refund, Refund: {} } }, 500, undefined],
])("Refund gets the rules for refund, but not its place on the list: %#", async (options, amount, rule) => {
  const { action, reason } = await decide(toolParams(options), call({ amount }, "Refund"));
  expect([action, reason?.match(/rule: (\w+)/)?.[1]]).toEqual([rule ? "block" : "allow", rule]);
});

test("too many values are refused by the limit's name", async () => {
  const rules = { "a[]": range({ min: 0 }) };
  expect(await verdict(rules, `{"a":[${"1,".repeat(250_000)}1]}`)).toContain("250000 values (maxValues)");
  const guard = toolParams({ tools: { pay: rules }, maxValues: 3 });
  expect((await decide(guard, call({ a: [1, 2] }))).action).toBe("allow");
  expect((await decide(guard, call({ a: [1, 2, 3] }))).reason).toContain("maxValues");
});

test("a long list lets a timer run, and stops when that aborts the check", async () => {
  const controller = new AbortController();
  let seen = 0;
  const counted = () => {
    if (seen++ === 0) setTimeout(() => controller.abort(new Error("stop")));
    return true;
  };
  const runner = createRunner({ guards: [toolParams({ tools: { pay: { "a[]": counted } } })] });
  const args = { a: Array(200_000).fill(1) };
  await expect(runner.checkToolCall(call(args), { signal: controller.signal })).rejects.toThrow("stop");
  expect(seen).toBeLessThan(200_000);
});
