import type { GuardContext, MaybePromise, StandardSchema } from "@baluster/core";

/** What a predicate is told besides the value. */
export interface PredicateContext extends GuardContext {
  /** The name of the tool that is called. */
  readonly tool: string;
  /** All of the call's arguments, parsed. */
  readonly args: Readonly<Record<string, unknown>>;
}

/**
 * A rule as a function, sync or async, which gives `true` for a value that passes. If the call's JSON text holds a
 * number that JavaScript cannot, it is called twice, with the number rounded down and up, and must pass both.
 */
export type Predicate<Value = unknown> = {
  // Declared as a method, so that a predicate may name the type that it expects.
  test(value: Value, context: PredicateContext): MaybePromise<boolean>;
}["test"];

/** A rule as a list: the argument must be exactly one of these. */
export type AllowedValues = readonly (string | number | boolean | null)[];

/** One rule for one argument. The built-in rules are Standard Schemas. */
export type ParameterRule = AllowedValues | RegExp | Predicate | StandardSchema | CombinedRule;

/** Rules by argument path. An object in a rule's place holds the rules of that argument's fields. */
export interface ArgumentRules {
  readonly [path: string]: ParameterRule | ArgumentRules;
}

/** Rules by argument, or one schema or predicate for all of them together. */
export type ToolRules = ArgumentRules | StandardSchema | Predicate<Record<string, unknown>>;

export const COMBINED = Symbol.for("baluster.combinedRule");

/** What `optional` and `allOf` return. */
export interface CombinedRule {
  readonly [COMBINED]: {
    readonly rules: readonly (ParameterRule | ArgumentRules)[];
    readonly optional: boolean;
  };
}

/**
 * Lets an argument be absent or null. Any other value must pass the rule.
 *
 * @example
 * ```ts
 * import { optional, range, toolParams } from "@baluster/tool-params";
 *
 * toolParams({ tools: { search: { limit: optional(range({ min: 1, max: 50 })) } } });
 * ```
 */
export const optional = (rule: ParameterRule | ArgumentRules): CombinedRule => ({
  [COMBINED]: { rules: [rule], optional: true },
});

/**
 * Puts several rules on one argument. It must pass each of them.
 *
 * @example
 * ```ts
 * import { allOf, allowedUrl, toolParams } from "@baluster/tool-params";
 *
 * toolParams({ tools: { fetch_page: { url: allOf(allowedUrl(), /^https:/) } } });
 * ```
 */
export const allOf = (
  ...rules: [ParameterRule | ArgumentRules, ...(ParameterRule | ArgumentRules)[]]
): CombinedRule => ({
  [COMBINED]: { rules, optional: false },
});
