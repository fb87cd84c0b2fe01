import { expect, test } from "vitest";
import { withoutPauses } from "../text/pace.js";
import {
  anyCaseToolMatcher,
  argumentReader,
  argumentReadings,
  exceptionMatcher,
  hasMoreValuesInSteps,
  hostMatcher,
  mapText,
  parseArguments,
  patternFinder,
  toolMatcher,
} from "../toolkit.js";

test("hosts match exactly, or as subdomains of a wildcard", () => {
  const listed = hostMatcher(["Example.com", "*.cdn.example", "bücher.example"]);
  const hosts = ["example.com", "example.com.", "a.b.cdn.example", "xn--bcher-kva.example"];
  const others = ["a.example.com", "example.com.evil.example", "cdn.example", "evilcdn.example"];
  expect([...hosts, ...others].filter(listed)).toEqual(hosts);
});

test.each(["https://example.com", "example.com:80", "example.com/a", "*", ""])("%j is no host", (entry) => {
  expect(() => hostMatcher([entry])).toThrow(/"hosts"/);
});

test("a user's RegExp gives the same answer every time, whatever its flags", () => {
  const pattern = /a*b?/gy;
  pattern.lastIndex = 3;
  const find = patternFinder(pattern, "T");
  const excepted = exceptionMatcher(/b/gy);
  for (let time = 0; time < 2; time++) {
    expect(find("-ab")).toEqual([{ type: "T", start: 1, end: 3 }]);
    expect(excepted("ab", "T")).toBe(true);
  }
});

test("an async exception exempts nothing", () => {
  expect(exceptionMatcher((async () => false) as any)("a", "T")).toBe(false);
});

test.each([
  ["delete_*", "delete_user", true],
  ["delete_*", "undelete_user", false],
  ["a*b*c", "a-b-b-c", true],
  ["ab*ba", "aba", false],
  ["a.b", "axb", false],
])("glob %s on %s is %s", (glob, name, matches) => expect(toolMatcher(glob)(name)).toBe(matches));

test("arguments are an object or its JSON text, with no key twice", () => {
  expect(parseArguments('{"a":[{"b":1}]}')).toEqual({ a: [{ b: 1 }] });
  expect(parseArguments("")).toEqual({});
  for (const args of ["{", "[1]", 5, '{"a":1,"\\u0061":2}']) expect(parseArguments(args)).toBeUndefined();
});

test("argument paths reach every item, and own fields only", () => {
  const states = (path: string, args: any) => argumentReader(path)(args).map(({ state }) => state);
  expect(states("items[].price", { items: [{ price: 1 }, {}, 3] })).toEqual([
    "present",
    "missing",
    "mismatch",
  ]);
  expect(states("constructor", {})).toEqual(["missing"]);
  expect(() => argumentReader("a..b")).toThrow(/argument path/);
});

test("mapText gives the same value back when nothing changes", () => {
  const value = { a: ["x"] };
  expect(mapText(value, (text) => text)).toBe(value);
  expect(mapText(value, (text) => text.toUpperCase())).toEqual({ A: ["X"] });
});

test("parseArguments refuses JSON text that is deeper than a value may be", () => {
  const nested = (depth: number) => `{"a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  expect(parseArguments(nested(128))).toHaveProperty("a");
  for (const depth of [129, 50_000]) expect(parseArguments(nested(depth))).toBeUndefined();
});

test("a restriction covers a name in any case, unless that name has its own entry", () => {
  const names = ["refund_a", "Refund_a", "REFUND_B", " refund_a\n", "refunds"];
  expect(names.filter(toolMatcher("refund_*"))).toEqual(["refund_a"]);
  expect(names.filter(anyCaseToolMatcher("refund_*"))).toEqual(names.slice(0, 4));
  expect(names.filter(anyCaseToolMatcher("refund_*", names))).toEqual(["refund_a"]);
});

test.each([
  ["100.000000000000001", [100, 100.00000000000001]],
  ["0.99999999999999999", [0.9999999999999999, 1]],
  ["-1e-400", [-5e-324, 0]],
  ["1E400", [Number.MAX_VALUE, Infinity]],
  ["-9007199254740993", [-9007199254740994, -9007199254740992]],
  ["9007199254740992.5", [9007199254740991, Infinity]],
  ["0.30000000000000004", [0.30000000000000004]],
  ["100.00000000000000000", [100]],
  ["1.5e+3", [1500]],
  ["0e5", [0]],
  ["1152921504606846976", [2 ** 60]],
  ['"a\\"100.000000000000001"', ['a"100.000000000000001']],
])("%s is read as %j", (written, values) => {
  expect(argumentReadings(`{"a":${written},"b":1}`)).toEqual(values.map((a) => ({ a, b: 1 })));
});

test("values are counted alike in an object and in its text, and not inside strings", () => {
  const args = { a: [1, { b: '",[{:\\' }], c: null };
  for (const form of [args, JSON.stringify(args)]) {
    expect([4, 5].map((limit) => withoutPauses(hasMoreValuesInSteps(form, limit)))).toEqual([true, false]);
    expect(parseArguments(form)).toEqual(args);
  }
});
