import type { MaybePromise, Path } from "@baluster/core";
import type { PredicateContext } from "./parameter-rule.js";

/** Why a value is refused. Every word comes from the rules, none from the call. */
export interface Violation {
  /** From the checked value down to the part at fault. */
  readonly path: Path;
  readonly rule: string;
  readonly problem: string;
}

/** A rule of any kind, ready to run. A missing argument is `undefined`. */
export type Check = (value: unknown, context: PredicateContext) => MaybePromise<Violation | undefined>;

export const MISSING = "is missing";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

// Firefox has an error of its own for a stack that has run out.
const isExhaustion = (error: unknown): boolean =>
  isObject(error) &&
  (error.name === "InternalError" || (error.name === "RangeError" && /stack/i.test(String(error.message))));

/** A large value can overflow the stack of a schema or a RegExp. The model can cause that, so it is a refusal. */
export const refusingOverflow =
  (check: Check): Check =>
  async (value, context) => {
    try {
      return await check(value, context);
    } catch (error) {
      if (!isExhaustion(error)) throw error;
      return { path: [], rule: "size", problem: "is too large or too deep to be checked" };
    }
  };

/**
 * The first violation that the checks find. An error waits until all of them have run: otherwise, under
 * `failOpen`, an argument that makes one rule throw would excuse the call from the others.
 */
export async function firstViolation<Item, Found>(
  items: Iterable<Item>,
  check: (item: Item) => MaybePromise<Found | undefined>,
): Promise<Found | undefined> {
  const errors: unknown[] = [];
  for (const item of items) {
    try {
      const violation = await check(item);
      if (violation) return violation;
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
  return undefined;
}
