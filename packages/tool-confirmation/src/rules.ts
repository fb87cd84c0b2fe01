import type { GuardContext, MaybePromise, ToolCall } from "@baluster/core";
import { toolMatcher } from "@baluster/core/toolkit";

export type Arguments = Record<string, unknown>;

// Declared as a method, so that a caller may annotate the parameters with narrower types.
type Predicate<Value> = { test(value: Value, context: GuardContext): MaybePromise<boolean> }["test"];

/** A name or glob; a test of the whole call; or, by name or glob, a boolean or a test of the arguments. */
export type ToolSelector =
  string | Predicate<ToolCall<Arguments>> | { readonly [tool: string]: boolean | Predicate<Arguments> };

export interface Rule {
  covers(tool: string): boolean;
  readonly asks: Predicate<ToolCall<Arguments>>;
}

export function rulesOf(selector: ToolSelector): Rule[] {
  if (typeof selector === "function") return [{ covers: () => true, asks: selector }];
  if (typeof selector === "string") return rulesOf({ [selector]: true });
  return Object.entries(selector).flatMap(([glob, when]): Rule[] => {
    if (when === false) return [];
    const matches = toolMatcher(glob);
    // Only an exact name is exempt: `"*": false` must not switch off the entries beside it.
    const covers = (tool: string) => matches(tool) && selector[tool] !== false;
    return [{ covers, asks: (call, context) => when === true || when(call.args, context) }];
  });
}
