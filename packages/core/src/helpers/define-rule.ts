import { allow } from "../contract/decision.js";
import { defineGuard, type StandardSchema } from "../contract/define-guard.js";
import { checkOptions } from "../contract/options.js";
import type { MaybePromise } from "../contract/values.js";

type Validate = StandardSchema["~standard"]["validate"];

/** A rule for one argument. It is a Standard Schema whose messages never quote the value, so they are safe in a reason. */
export interface Rule extends StandardSchema {
  /** Names the rule in the reason for a block. */
  readonly name: string;
  /** The validator, as Standard Schema defines it. */
  readonly "~standard": { readonly version: 1; readonly vendor: "baluster"; readonly validate: Validate };
}

/** What `defineRule` makes a factory from. */
export interface RuleDefinition<Input, Options> {
  /** Names the rule in reasons, and in errors about its options. */
  readonly name: string;
  /** A synchronous schema of the rule's options. An option that is missing from its output is refused as unknown. */
  readonly options?: StandardSchema<Input, Options>;
  /** Makes the check. It returns undefined for a good value, or a phrase such as "must be even" for a bad one. */
  readonly create: (options: Options) => (value: unknown) => MaybePromise<string | undefined>;
}

/** A function that makes a rule from its options. */
export type RuleFactory<Input> = object extends Input ? (options?: Input) => Rule : (options: Input) => Rule;

/** Checks a rule's options through `defineGuard`, to give the same errors. The common options are refused. */
function readOptions<Options>(name: string, given: unknown, schema?: StandardSchema<unknown, Options>) {
  let read: Options | undefined;
  defineGuard<object, Options>({
    name,
    options: schema as StandardSchema<object, Options> | undefined,
    create(own, common) {
      checkOptions(name, common, {});
      read = own;
      return { toolCall: () => allow() };
    },
  })(given as object);
  return read as Options;
}

/**
 * Makes the factory of a rule for `toolParams`, such as `range`.
 *
 * @example
 * ```ts
 * import { defineRule } from "@baluster/core";
 * import * as z from "zod";
 *
 * const startsWith = defineRule({
 *   name: "startsWith",
 *   options: z.strictObject({ prefix: z.string() }),
 *   create: ({ prefix }) => (value) =>
 *     typeof value === "string" && value.startsWith(prefix) ? undefined : `must start with ${prefix}`,
 * });
 * startsWith({ prefix: "order-" });
 * ```
 */
export function defineRule<Input = object, Options = object>({
  name,
  options: schema,
  create,
}: RuleDefinition<Input, Options>): RuleFactory<Input> {
  const factory = (options: unknown): Rule => {
    const check = create(readOptions(name, options, schema));
    const validate: Validate = (value) => {
      const verdict = (problem: unknown) =>
        problem === undefined
          ? { value }
          : { issues: [{ message: (typeof problem === "string" && problem) || "is not allowed" }] };
      const outcome = check(value);
      return typeof outcome === "object" ? Promise.resolve(outcome).then(verdict) : verdict(outcome);
    };
    return { name, "~standard": { version: 1, vendor: "baluster", validate } };
  };
  // `toolParams` uses `ruleName` to tell an uncalled factory from a predicate. `@baluster/policy` reads both.
  return Object.assign(factory, { ruleName: name, optionsSchema: schema }) as RuleFactory<Input>;
}
