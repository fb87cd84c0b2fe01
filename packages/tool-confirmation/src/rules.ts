import type { GuardContext, MaybePromise, ToolCall } from "@baluster/core";
import { anyCaseToolMatcher } from "@baluster/core/toolkit";
import { type Condition, conditionTest } from "./conditions.js";

export type Arguments = Record<string, unknown>;

// Declared as a method, so that a caller may annotate the parameters with narrower types.
type Predicate<Value> = { test(value: Value, context: GuardContext): MaybePromise<boolean> }["test"];

/** A name or glob; a test of the whole call; or, by name or glob, a boolean, a test of the arguments, or conditions. */
export type ToolSelector =
  | string
  | Predicate<ToolCall<Arguments>>
  | { readonly [tool: string]: boolean | Predicate<Arguments> | Condition | readonly Condition[] };

export interface Rule {
  covers(tool: string): boolean;
  /** Undefined if every call asks. */
  readonly asks?: Predicate<ToolCall<Arguments>>;
}

export function rulesOf(selector: ToolSelector): Rule[] {
  if (typeof selector === "function") return [{ covers: () => true, asks: selector }];
  if (typeof selector === "string") return rulesOf({ [selector]: true });
  return Object.entries(selector).flatMap(([glob, when]): Rule[] => {
    if (when === false) return [];
    const matches = anyCaseToolMatcher(glob, Object.keys(selector));
    // Only an exact name is exempt: `"*": false` must not switch off the entries beside it.
    const covers = (tool: string) => matches(tool) && selector[tool] !== false;
    if (when === true) return [{ covers }];
    const test: Predicate<Arguments> = typeof when === "function" ? when : conditionTest([when].flat());
    return [{ covers, asks: (call, context) => test(call.args, context) }];
  });
}
