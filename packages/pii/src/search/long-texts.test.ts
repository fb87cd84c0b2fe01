import { withoutPauses } from "@baluster/core/toolkit";
import { expect, test } from "vitest";
import { CASES } from "../testing/texts.js";
import { createSearch } from "./search.js";

const place = { kind: "string", key: "phone", fields: ["phone"] } as const;
const cases = CASES.map(({ text }) => text);
const search = createSearch({ regions: ["GB"], fields: true, patterns: { STAFF: /E-\d+/ } });

test.each([
  ["every case", `2079460958 E-1 ${cases.join("\n").repeat(5)}`],
  ["a long table", `name,ssn\n${"Odile,536418297\n".repeat(1500)}`],
  ["escapes with no space", "ada%40example.com%E2%80%8B,&#97;da\\u0040example.org,😀".repeat(400)],
  ["a cue far behind invisible characters", `SSN:${"\u200b".repeat(30_000)} 536418297`],
])("reading in steps finds what one pass does: %s", (_, text) => {
  const found = search.find(text, place);
  expect(found.length).toBeGreaterThan(0);
  expect(withoutPauses(search.findInSteps(text, place, Infinity))).toEqual(found);
});

test("a text with no place to cut is still read in many steps", () => {
  expect([...createSearch({}).findInSteps("1 ".repeat(20_000), place, Infinity)].length).toBeGreaterThan(10);
});

test("reading stops soon after the most findings that are wanted", () => {
  const found = withoutPauses(search.findInSteps("ada@example.com ".repeat(5000), place, 10));
  expect(found.length).toBeGreaterThan(10);
  expect(found.length).toBeLessThan(500);
});
