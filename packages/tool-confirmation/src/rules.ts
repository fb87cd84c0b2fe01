import type { GuardContext, MaybePromise, ToolCall } from "@baluster/core";
import { toolMatcher } from "@baluster/core/toolkit";

export type Arguments = Record<string, unknown>;

// Declared as a method, so that a caller may annotate the parameters with narrower types.
type Predicate<Value> = { test(value: Value, context: GuardContext): MaybePromise<boolean> }["test"];

/** A name or glob; a test of the whole call; or, by name or glob, a boolean or a test of the arguments. */
export type ToolSelector =
  string | Predicate<ToolCall<Arguments>> | { readonly [tool: string]: boolean | Predicate<Arguments> };

export type Rule = Predicate<ToolCall<Arguments>>;

export function rulesOf(selector: ToolSelector): Rule[] {
  if (typeof selector === "function") return [selector];
  if (typeof selector === "string") return rulesOf({ [selector]: true });
  return Object.entries(selector).map(([glob, when]): Rule => {
    const matches = toolMatcher(glob);
    // Only an exact name is exempt: `"*": false` must not switch off the entries beside it.
    const isExempt = (name: string) => name !== glob && selector[name] === false;
    return (call, context) =>
      matches(call.name) &&
      !isExempt(call.name) &&
      (typeof when === "function" ? when(call.args, context) : when);
  });
}
