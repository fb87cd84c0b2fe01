import { misuse } from "./error.js";
import type { CommonOptions, Guard, GuardBody } from "./guard.js";
import { buildGuard, COMMON, checkOptions } from "./options.js";
import { isObject, isPromise } from "./values.js";

/** One thing that a Standard Schema finds wrong with a value. */
export interface SchemaIssue {
  /** What is wrong. */
  readonly message: string;
  /** The keys that lead to the wrong part. Absent or empty for the value as a whole. */
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Validated<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] };

/** The part of Standard Schema (https://standardschema.dev) that guards use. */
export interface StandardSchema<Input = unknown, Output = Input> {
  /** Zod, Valibot, ArkType and others put their validator under this key. */
  readonly "~standard": {
    /** Gives the parsed value, or the issues with it. */
    readonly validate: (value: unknown) => Validated<Output> | Promise<Validated<Output>>;
    /** Exists only for type inference. */
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
  };
}

/** What `defineGuard` makes a factory from. */
export interface GuardDefinition<Input, Options, Deps> {
  /** The default name of the guards, which also starts the errors about their options. */
  readonly name: string;
  /** A synchronous schema of the guard's own options. An option that is missing from its output is refused as unknown. */
  readonly options?: StandardSchema<Input, Options>;
  /** Makes the guard's checks. It may also return common options as defaults, which the user's options override. */
  readonly create: (options: Options, common: CommonOptions) => GuardBody<Deps>;
}

/** A function that makes a guard from its own options and the common ones. */
export type GuardFactory<Input, Deps = unknown> = object extends Input
  ? (options?: Input & CommonOptions) => Guard<Deps>
  : (options: Input & CommonOptions) => Guard<Deps>;

// zod/mini says only "Invalid input" unless a locale is set for the whole program, so add what it knows.
function describe(issue: SchemaIssue & { keys?: string[]; expected?: string; values?: unknown[] }): string {
  const path = issue.path?.map((step) => String(isObject(step) ? step.key : step)) ?? [];
  // Zod lists unknown keys. Valibot ends the path with one, and expects "never".
  const unknown = issue.keys?.slice(0, 1) ?? (issue.expected === "never" ? [] : undefined);
  if (unknown) return `unknown option "${[...path, ...unknown].join(".")}"`;
  const expected = issue.message === "Invalid input" && (issue.values?.join(" or ") ?? issue.expected);
  const problem = expected ? `expected ${expected}` : issue.message;
  return path.length > 0 ? `option "${path.join(".")}": ${problem}` : problem;
}

function validate<Options>(name: string, own: object, schema?: StandardSchema<unknown, Options>): Options {
  const outcome = schema ? schema["~standard"].validate(own) : { value: {} as Options };
  if (isPromise(outcome)) throw misuse(`${name}: the options schema must be synchronous`);
  const validated = outcome as Validated<Options>;
  if (validated.issues) throw misuse(`${name}: ${validated.issues.map(describe).join("; ")}`);
  const dropped = Object.keys(own).find((key) => !Object.hasOwn(Object(validated.value), key));
  if (dropped) throw misuse(`${name}: unknown option "${dropped}"`);
  return validated.value;
}

/**
 * Makes the factory of a guard. The factory checks the common options and the guard's own, and works in policy files.
 *
 * @example
 * ```ts
 * import { blockIf, defineGuard } from "@baluster/core";
 * import * as z from "zod";
 *
 * const maxLines = defineGuard({
 *   name: "maxLines",
 *   options: z.strictObject({ most: z.int() }),
 *   create: ({ most }) => ({ output: (reply) => blockIf(String(reply).split("\n").length > most, "too many lines") }),
 * });
 * maxLines({ most: 20, mode: "shadow" });
 * ```
 */
export function defineGuard<Input = object, Options = object, Deps = unknown>({
  name,
  options: schema,
  create,
}: GuardDefinition<Input, Options, Deps>): GuardFactory<Input, Deps> {
  const factory = (options: unknown = {}) => {
    if (!isObject(options) || Array.isArray(options)) throw misuse(`${name}: options must be an object`);
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const part = (common: boolean) =>
      Object.fromEntries(given.filter(([key]) => Object.hasOwn(COMMON, key) === common));
    const common = part(true);
    checkOptions(name, common, COMMON);
    return buildGuard(name, create(validate(name, part(false), schema), common), common);
  };
  // `@baluster/policy` reads these to locate a mistake in a file, and to make a JSON Schema.
  return Object.assign(factory, { guardName: name, optionsSchema: schema }) as GuardFactory<Input, Deps>;
}
