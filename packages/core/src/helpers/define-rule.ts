import { allow } from "../contract/decision.js";
import { defineGuard, type StandardSchema } from "../contract/define-guard.js";
import { checkOptions } from "../contract/options.js";
import type { MaybePromise } from "../contract/values.js";

type Validate = StandardSchema["~standard"]["validate"];

/** A rule for one argument: a Standard Schema whose messages never hold the value, so a reason may show them. */
export interface Rule extends StandardSchema {
  readonly name: string;
  readonly "~standard": { readonly version: 1; readonly vendor: "baluster"; readonly validate: Validate };
}

export interface RuleDefinition<Input, Options> {
  readonly name: string;
  /** Synchronous. Its output keeps the options' names: one that it drops counts as unknown. */
  readonly options?: StandardSchema<Input, Options>;
  /** Makes the check. It gives nothing for a good value, and else the end of a sentence: "must be …". */
  readonly create: (options: Options) => (value: unknown) => MaybePromise<string | undefined>;
}

export type RuleFactory<Input> = object extends Input ? (options?: Input) => Rule : (options: Input) => Rule;

/** A rule's options are read as a guard's are, with the same errors, but it has no common ones. */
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

/** Makes the factory of a rule for `toolParams`, such as `range`. */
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
