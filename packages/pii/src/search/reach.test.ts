import { expect, test } from "vitest";
import { reachOf } from "./reach.js";

test.each<[RegExp, number, number, string]>([
  [/E-\d{5}/, 8, 1, " \n"],
  [/a|(?:bc|d){2,3}?e?/, 8, 1, " \n"],
  [/(?<=ab?)c(?!de)/, 4, 3, " \n"],
  [/(?<id>[^\])]{4})\k<id>\x20/, 12, 1, ""],
  [/\p{L}{2}\u{20}/u, 8, 2, "\n"],
  [/\(\+\){1}[*]/, 5, 1, " \n"],
  [/x{2,}.*/, Infinity, 1, "\n"],
  [/(?<=\w+)\n/, 2, Infinity, " "],
])("the reach of %s", (pattern, ahead, behind, stops) => {
  expect(reachOf(pattern)).toEqual({ ahead, behind, stops: [...stops] });
});

test.each([/a\s+b/, /a.*b/s, /[^x]{2,}/, /(?<=\W*)a/, /[\q{a b}]/v])("%s has no known reach", (pattern) => {
  expect(reachOf(pattern)).toBeUndefined();
});
