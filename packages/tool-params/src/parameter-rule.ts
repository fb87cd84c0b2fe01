import type { GuardContext, MaybePromise, StandardSchema } from "@baluster/core";

/** What a predicate is told besides the value. */
export interface PredicateContext extends GuardContext {
  readonly tool: string;
  /** All of the call's arguments, parsed. */
  readonly args: Readonly<Record<string, unknown>>;
}

// Declared as a method, so that a predicate may name the type that it expects.
export type Predicate<Value = unknown> = {
  test(value: Value, context: PredicateContext): MaybePromise<boolean>;
}["test"];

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

/** Lets an argument be absent or null. Any other value must pass the rule. */
export const optional = (rule: ParameterRule | ArgumentRules): CombinedRule => ({
  [COMBINED]: { rules: [rule], optional: true },
});

/** Puts several rules on one argument. */
export const allOf = (
  ...rules: [ParameterRule | ArgumentRules, ...(ParameterRule | ArgumentRules)[]]
): CombinedRule => ({
  [COMBINED]: { rules, optional: false },
});
