import fc from "fast-check";
import { expect, test } from "vitest";
import { allows, casesOf } from "../testing/verdicts.js";
import { range } from "./range.js";

test.each(casesOf("range"))("$id", async ({ options, value, allowed }) => {
  expect(await allows(range(options), value)).toBe(allowed);
});

test.each([500, "500", "0", "-0", -0, "0.000", "007", 1e-7, 5n])("allows %s", async (value) => {
  expect(await allows(range({ min: 0, max: 500 }), value)).toBe(true);
});

const OUTSIDE = [-0.01, "500.00000000000000000001", "-0.00000000000000000001", 1e21, NaN, Infinity];
const NOT_PLAIN = [" 5", "5\n", "+5", ".5", "5.", "1,000", "1_0", "5e0", "0b1", "５", "٥", "$5", true, {}];

test.each([...OUTSIDE, ...NOT_PLAIN, "0".repeat(401)])("blocks %#", async (value) => {
  expect(await allows(range({ min: 0, max: 500 }), value)).toBe(false);
});

test("a bound is the decimal that was written, and one is enough", async () => {
  expect(await allows(range({ min: 0.1, max: 0.3 }), "0.30")).toBe(true);
  expect(await allows(range({ min: 0 }), 1e308)).toBe(true);
  expect(await allows(range({ min: 0 }), Infinity)).toBe(false);
  expect(await allows(range({ max: 0 }), "-99999999999999999999")).toBe(true);
});

test("integer refuses fractions", async () => {
  const rule = range({ min: -9, max: 9, integer: true });
  const verdicts = await Promise.all([2, "2.0", 2.5, "-0.1"].map((value) => allows(rule, value)));
  expect(verdicts).toEqual([true, true, false, false]);
});

test("agrees with the comparison of numbers", async () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
  const property = fc.asyncProperty(finite, finite, finite, async (a, b, value) => {
    const [min, max] = [Math.min(a, b), Math.max(a, b)];
    expect(await allows(range({ min, max }), value)).toBe(min <= value && value <= max);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  [{}, '"min"'],
  [{ min: 2, max: 1 }, '"min" is greater'],
  [{ max: "5" }, '"max"'],
  [{ max: NaN }, '"max"'],
  [{ min: 0, maximum: 5 }, '"maximum"'],
  [{ min: 0, failOpen: true }, '"failOpen"'],
])("%j throws", (options, named) => {
  expect(() => range(options as any)).toThrow(named);
});
