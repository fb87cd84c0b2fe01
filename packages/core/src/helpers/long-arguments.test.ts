import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../runner/limits.js";
import { withoutPauses } from "../text/pace.js";
import {
  argumentReadings,
  argumentReadingsInSteps,
  hasMoreValuesInSteps,
  parseArguments,
  parseArgumentsInSteps,
} from "./tools.js";

const PADDING = " ".repeat(70_000);
const nested = (depth: number) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;

test("long JSON text is read as short text is", () => {
  const odd = fc.constantFrom(
    '{"a":1,"a":2}',
    '{"__proto__":{"x":1}}',
    '{"1000":1,"7":[-0]}',
    '{"a":01}',
    "[]",
    "{",
    nested(127),
    nested(128),
  );
  const text = fc.oneof(fc.json({ maxDepth: 3 }), odd).map((json) => `{"value":${json}}`);
  fc.assert(
    fc.property(fc.oneof(text, odd), (json) => {
      const long = withoutPauses(parseArgumentsInSteps(json + PADDING));
      expect(long).toStrictEqual(parseArguments(json));
      expect(JSON.stringify(long)).toBe(JSON.stringify(parseArguments(json)));
      expect(argumentReadings(json + PADDING)).toStrictEqual(argumentReadings(json));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a field named by a number can be changed like any other", () => {
  const fields = withoutPauses(parseArgumentsInSteps(`{"1000":1}${PADDING}`));
  expect(Object.getOwnPropertyDescriptors(fields)).toEqual(Object.getOwnPropertyDescriptors({ 1000: 1 }));
});

test.for([
  ["one string", JSON.stringify({ text: 'say "hi"\n'.repeat(100_000) })],
  ["many numbers", JSON.stringify({ list: Array(100_000).fill(1234567.5) })],
] as const)("reading and counting %s can be paused", ([, json]) => {
  for (const steps of [
    parseArgumentsInSteps(json),
    argumentReadingsInSteps(json),
    hasMoreValuesInSteps(json, Infinity),
  ]) {
    expect([...steps].length).toBeGreaterThan(10);
  }
});

test("long JSON text past the runner's limits is refused by name", () => {
  const json = JSON.stringify({ list: Array(30_000).fill({}) });
  for (const read of [parseArgumentsInSteps, argumentReadingsInSteps]) {
    const within = (limits: object) => () =>
      withoutPauses<unknown>(read(json, { limits: { ...DEFAULT_LIMITS, ...limits } }));
    expect(within({ maxContainers: 30_001 })).toThrow("limits.maxContainers");
    expect(within({ maxJsonValues: 100 })).toThrow("limits.maxJsonValues");
    expect(within({ maxContainers: 30_002 })()).toBeDefined();
  }
});
