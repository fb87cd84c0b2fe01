import { allow, type Guard, inputGuard } from "@baluster/core";
import { pii } from "@baluster/pii";
import { expect, test } from "vitest";
import { policyOf } from "./policy.js";
import { checkWhole, findingsIn } from "./whole.js";

test("a finding keeps its guard when a later one runs first", async () => {
  const reader: Guard = { ...inputGuard(() => allow()), first: true };
  const policy = policyOf({ guards: [pii(), reader] });
  const text = "Write to ada@example.com";
  const result = await checkWhole(policy.runner, "input", text);
  expect(await findingsIn(text, result, policy, "input")).toMatchObject([
    { guard: "pii", start: 9, end: 24 },
  ]);
});
