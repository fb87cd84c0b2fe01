import { expect, test } from "vitest";
import { companionsOf, lowestInstalls, lowestVersions } from "./versions.ts";

test.for([
  ["^6.0.3 || ^7.0.0", "7.1.5", ["6.0.3", "7.0.0"]],
  [">=5.2.0 <8.0.0", "7.1.5", ["5.2.0", "6.0.0", "7.0.0"]],
  ["^5.0.0 || ^7.0.2", "7.1.5", ["5.0.0", "7.0.2"]],
  [">=0.12.0 <1.0.0", "0.20.0", ["0.12.0"]],
] as const)("the lowest versions of %s", ([range, highest, lowest]) => {
  expect(lowestVersions(range, highest)).toEqual(lowest);
});

test("several peers share installs", () => {
  expect(lowestInstalls({ a: "^1.2.0 || ^2.0.0", b: "^3.1.0" }, { a: "2.4.0", b: "3.5.0" })).toEqual([
    { a: "1.2.0", b: "3.1.0" },
    { a: "2.0.0", b: "3.5.0" },
  ]);
});

test("what the workspace tests is not installed again", () => {
  expect(lowestInstalls({ a: "^2.4.0" }, { a: "2.4.0" })).toEqual([]);
});

test("a range that the workspace does not test is refused", () => {
  expect(() => lowestInstalls({ a: "^1.0.0" }, { a: "2.0.0" })).toThrow("outside ^1.0.0");
  expect(() => lowestInstalls({ a: "^1.0.0" }, {})).toThrow("must be a devDependency");
});

test("companions follow the peer's major version", () => {
  const companions = { "a@1": { helper: "0.9.0" }, "a@2": { helper: "1.0.0" } };
  expect(companionsOf({ a: "1.2.0", b: "3.1.0" }, companions)).toEqual({ helper: "0.9.0" });
});
