import type { Path } from "@baluster/core";
import { type Steps, shouldYield } from "@baluster/core/toolkit";
import type { PredicateContext } from "./parameter-rule.js";

/** Why a value is refused. Its text comes from the rules, and never quotes the call. */
export interface Violation {
  /** From the checked value down to the part at fault. */
  readonly path: Path;
  readonly rule: string;
  readonly problem: string;
}

/** A rule of any kind, ready to run. A missing argument is `undefined`. */
export type Check = (value: unknown, context: PredicateContext) => Steps<Violation | undefined>;

export const MISSING = "is missing";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

// Firefox has an error of its own for a stack that has run out.
const isExhaustion = (error: unknown): boolean =>
  isObject(error) &&
  (error.name === "InternalError" || (error.name === "RangeError" && /stack/i.test(String(error.message))));

/** A large value can overflow the stack of a schema or a RegExp. The model can cause that, so it is a refusal. */
export const refusingOverflow = (check: Check): Check =>
  function* (value, context) {
    try {
      return yield* check(value, context);
    } catch (error) {
      if (!isExhaustion(error)) throw error;
      return { path: [], rule: "size", problem: "is too large or too deep to be checked" };
    }
  };

/**
 * The first violation that the checks find. If one throws, the rest still run before the error is passed on.
 * Otherwise, under `failOpen`, an argument that makes one rule throw would skip the other rules.
 */
export function* firstViolation<Item, Found>(
  items: Iterable<Item>,
  check: (item: Item) => Steps<Found | undefined>,
): Steps<Found | undefined> {
  let failure: { error: unknown } | undefined;
  for (const item of items) {
    try {
      const violation = yield* check(item);
      if (violation) return violation;
    } catch (error) {
      failure ??= { error };
    }
    if (shouldYield()) yield;
  }
  if (failure) throw failure.error;
  return undefined;
}
