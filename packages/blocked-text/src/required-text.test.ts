import { createRunner } from "@baluster/core";
import { conformance, decide, streamThrough } from "@baluster/testkit";
import { expect, test } from "vitest";
import { requiredText } from "./index.js";

const options = { terms: ["Source"], patterns: [/\[\d+\]/g] };

conformance(test, {
  guard: () => requiredText(options),
  examples: [
    { value: "It is due on Friday [1]. SOURCE: the contract", action: "allow" },
    { value: "It is due on Friday, say our sources [1]", action: "block" },
    { value: { answer: "Friday [1]", notes: ["source: the contract"] }, action: "allow" },
  ],
});

test("needs every term and pattern, and says which are missing", async () => {
  expect(await decide(requiredText(options), "Source: none")).toMatchObject({
    reason: "required text is missing (1 of 2)",
    meta: { missing: ["patterns[0]"] },
  });
});

test('with match: "any", one is enough', async () => {
  const guard = requiredText({ ...options, match: "any" });
  const actions = [];
  for (const reply of ["[1]", "[1]", "source", "neither"]) actions.push((await decide(guard, reply)).action);
  expect(actions).toEqual(["allow", "allow", "allow", "block"]);
});

test("one occurrence serves terms that overlap or repeat", async () => {
  const guard = requiredText({ terms: ["not advice", "advice", "Advice"] });
  expect((await decide(guard, "This is not advice.")).action).toBe("allow");
});

test.each(["", null, {}, { source: "" }])("%j lacks it", async (reply) => {
  expect(await decide(requiredText({ terms: ["source"] }), reply)).toMatchObject({ code: "violation" });
});

test("text beside a tool call needs nothing", async () => {
  expect((await decide(requiredText(options), "Let me look.", { final: false })).action).toBe("allow");
});

test("a stream that lacks it releases nothing", async () => {
  const runner = createRunner({ guards: [requiredText(options)] });
  const { text, error } = await streamThrough(runner, ["Source: ", "none"]);
  expect([text, error?.code]).toEqual(["", "violation"]);
});

test.each([
  [{}, '"terms" or "patterns"'],
  [{ terms: [""] }, '"terms.0"'],
  [{ patterns: ["a"] }, '"patterns.0"'],
  [{ ...options, match: "some" }, '"match"'],
  [{ ...options, stages: ["input"] }, '"stages"'],
])("wrong options throw: %#", (wrong, named) => {
  expect(() => requiredText(wrong as never)).toThrow(named);
});
