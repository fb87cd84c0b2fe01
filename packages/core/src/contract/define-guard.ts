import { misuse } from "./error.js";
import type { CommonOptions, Guard, GuardBody } from "./guard.js";
import { buildGuard, COMMON, checkOptions } from "./options.js";
import { isObject, isPromise } from "./values.js";

export interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Validated<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] };

/** The part of Standard Schema (https://standardschema.dev) that guards use. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Validated<Output> | Promise<Validated<Output>>;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
  };
}

export interface GuardDefinition<Input, Options, Deps> {
  readonly name: string;
  /** Synchronous. Its output keeps the options' names: one that it drops counts as unknown. */
  readonly options?: StandardSchema<Input, Options>;
  /** Common options in the returned body are defaults; the user's own are laid over them. */
  readonly create: (options: Options, common: CommonOptions) => GuardBody<Deps>;
}

export type GuardFactory<Input, Deps = unknown> = object extends Input
  ? (options?: Input & CommonOptions) => Guard<Deps>
  : (options: Input & CommonOptions) => Guard<Deps>;

// zod/mini says only "Invalid input" unless a locale is set for the whole program, so add what it knows.
function describe(issue: SchemaIssue & { keys?: string[]; expected?: string; values?: unknown[] }): string {
  const path = issue.path?.map((step) => String(isObject(step) ? step.key : step)) ?? [];
  if (issue.keys) return `unknown option "${[...path, issue.keys[0]].join(".")}"`;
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

/** Makes a package's factory, which checks the common options and the guard's own. */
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
