import { defineRule, type RuleFactory } from "@baluster/core";
import * as z from "zod/mini";

/** The options of `range`. Give at least one bound. */
export interface RangeOptions {
  /** The lowest number that passes. Default: no bound. */
  readonly min?: number;
  /** The highest number that passes. Default: no bound. */
  readonly max?: number;
  /** Refuses fractions. Default: false. */
  readonly integer?: boolean;
}

const PLAIN_DECIMAL = /^-?\d+(\.\d+)?$/;
const MAX_LENGTH = 400;

const bound = z.optional(z.union([z.number(), z.literal([Infinity, -Infinity])], "expected a number"));
const options = z.strictObject({ min: bound, max: bound, integer: z.optional(z.boolean()) }).check(
  z.refine(({ min, max }) => min !== undefined || max !== undefined, 'give "min", "max" or both'),
  z.refine(({ min = -Infinity, max = Infinity }) => min <= max, '"min" is greater than "max"'),
);

/** A decimal, with or without an exponent, as a whole number of units so small that nothing is rounded. */
function exactly(decimal: string): bigint {
  const [digits = "", exponent = "0"] = decimal.split("e");
  const [whole = "", fraction = ""] = digits.split(".");
  return BigInt(whole + fraction) * 10n ** BigInt(MAX_LENGTH + Number(exponent) - fraction.length);
}

function decimalOf(value: unknown): string | undefined {
  const text = typeof value === "bigint" ? String(value) : value;
  return typeof text === "string" && text.length <= MAX_LENGTH && PLAIN_DECIMAL.test(text) ? text : undefined;
}

/**
 * A rule that allows a number, or a plain decimal string, between inclusive bounds. Nothing is coerced or rounded.
 *
 * @example
 * ```ts
 * import { range, toolParams } from "@baluster/tool-params";
 *
 * toolParams({ tools: { order: { quantity: range({ min: 1, max: 10, integer: true }) } } });
 * ```
 */
export const range: RuleFactory<RangeOptions> = /* @__PURE__ */ defineRule({
  name: "range",
  options,
  create({ min = -Infinity, max = Infinity, integer }) {
    const exactBound = (limit: number) => (Number.isFinite(limit) ? exactly(String(limit)) : limit);
    const [lowest, highest, one] = [exactBound(min), exactBound(max), exactly("1")];
    const bounds =
      min === -Infinity
        ? `of at most ${max}`
        : max === Infinity
          ? `of at least ${min}`
          : `from ${min} to ${max}`;
    const expected = `must be ${integer ? "a whole" : "a"} number ${bounds}`;

    return (value) => {
      if (typeof value === "number" && Number.isFinite(value)) {
        return value >= min && value <= max && !(integer && value % 1) ? undefined : expected;
      }
      const decimal = decimalOf(value);
      if (decimal === undefined) return `${expected}, in plain digits`;
      const amount = exactly(decimal);
      return amount >= lowest && amount <= highest && !(integer && amount % one) ? undefined : expected;
    };
  },
});
