import Big from "big.js";

/** A decimal, 0 or more, written out in full. Sums of these are exact, where sums of floats are not. */
export type Amount = string;

const LONGEST_TEXT = 100;

// A constructor of our own, which a program's settings for big.js do not reach.
const Decimal = /* @__PURE__ */ Big();

export function isAmount(value: unknown): value is number | string | bigint {
  if (typeof value === "number") return value >= 0 && value < Infinity;
  const text = typeof value === "bigint" ? `${value}` : value;
  return typeof text === "string" && text.length <= LONGEST_TEXT && /^\d+(\.\d+)?$/.test(text);
}

export const total = (amounts: readonly (number | string | bigint)[]): Amount =>
  amounts.reduce<Big>((sum, amount) => sum.plus(`${amount}`), new Decimal(0)).toFixed();

export const exceeds = (amount: Amount, limit: Amount): boolean => new Decimal(amount).gt(limit);
