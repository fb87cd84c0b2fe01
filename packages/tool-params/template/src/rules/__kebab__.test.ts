import { expect, test } from "vitest";
import { __camel__ } from "../index.js";
import { allows } from "../testing/verdicts.js";

test.each([
  [[], true],
  [["a", "b"], true],
  [["a", "b", "c"], false],
  ["ab", false],
  [undefined, false],
])("%j: %s", async (value, allowed) => {
  expect(await allows(__camel__({ max: 2 }), value)).toBe(allowed);
});

test("a wrong option throws, and is named", () => {
  expect(() => __camel__({ max: -1 })).toThrow('"max"');
});
