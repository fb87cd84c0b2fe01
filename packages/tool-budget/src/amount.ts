import Big from "big.js";

/** A decimal, 0 or more, written out in full. Sums of these are exact, where sums of floats are not. */
export type Amount = string;

const LONGEST_TEXT = 100;

// A separate constructor, so that the program's own settings for big.js do not apply here.
const Decimal = /* @__PURE__ */ Big();

export function isAmount(value: unknown): value is number | string | bigint {
  if (typeof value === "number") return value >= 0 && value < Infinity;
  const text = typeof value === "bigint" ? `${value}` : value;
  return typeof text === "string" && text.length <= LONGEST_TEXT && /^\d+(\.\d+)?$/.test(text);
}

export const total = (amounts: readonly (number | string | bigint)[]): Amount =>
  amounts.reduce<Big>((sum, amount) => sum.plus(`${amount}`), new Decimal(0)).toFixed();

/** `amount` less `part`, or 0 if `part` is more. */
export const less = (amount: Amount, part: Amount): Amount =>
  exceeds(amount, part) ? new Decimal(amount).minus(part).toFixed() : "0";

export const exceeds = (amount: Amount, limit: Amount): boolean => new Decimal(amount).gt(limit);
