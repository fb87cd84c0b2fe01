import type { GuardContext, MaybePromise, StandardSchema } from "@baluster/core";
import { argumentIterator, awaited, pace, type Steps, shouldYield } from "@baluster/core/toolkit";
import * as z from "zod/mini";

type Scalar = string | number | boolean;

/** When one argument calls for confirmation. Every test that is given must hold. */
export interface ArgumentTest {
  /** The argument is a number greater than this. */
  readonly over?: number;
  /** The argument is a number greater than this, or equal to it. */
  readonly atLeast?: number;
  /** The argument is a number less than this. */
  readonly under?: number;
  /** The argument is a number less than this, or equal to it. */
  readonly atMost?: number;
  /** The argument is one of these values, whatever its case and type: "TRUE" counts as `true`. */
  readonly oneOf?: readonly Scalar[];
  /** The argument is anything but exactly one of these values. */
  readonly notOneOf?: readonly Scalar[];
  /** The argument holds a match of this RegExp. */
  readonly matches?: RegExp;
  /** The argument fails this rule or schema, such as `allowedEmail({ domains })`. */
  readonly unless?: StandardSchema;
  /** Does not ask about a call in which the argument is absent or null. Default: false, so such a call asks. */
  readonly optional?: boolean;
}

/** Tests by argument path, such as `amount` or `items[].price`. A call meets the condition if all of them hold. */
export interface Condition {
  // TypeScript gives each object in a list the keys of the others, as undefined.
  readonly [path: string]: ArgumentTest | undefined;
}

const bound = z.optional(z.number());
const values = z.optional(
  z
    .array(z.union([z.string(), z.number(), z.boolean()], "expected text, a number, true or false"))
    .check(z.minLength(1, "expected at least one value")),
);
const isSchema = (value: unknown) => typeof Object(value)["~standard"]?.validate === "function";

const argumentTest = z
  .strictObject(
    {
      over: bound,
      atLeast: bound,
      under: bound,
      atMost: bound,
      oneOf: values,
      notOneOf: values,
      matches: z.optional(z.instanceof(RegExp, { error: "expected a RegExp" })),
      unless: z.optional(z.custom(isSchema, "expected a rule or a schema")),
      optional: z.optional(z.boolean()),
    },
    "expected tests, such as { over: 100 }",
  )
  .check(
    z.refine(
      ({ optional, ...tests }) => Object.values(tests).some((test) => test !== undefined),
      "expected a test, such as { over: 100 }",
    ),
    z.refine(
      ({ over = -Infinity, atLeast = -Infinity, under = Infinity, atMost = Infinity }) =>
        over < Math.min(under, atMost) && atLeast < under && atLeast <= atMost,
      "no number is within all these bounds: to ask outside a range, give a list of two conditions",
    ),
  );

export const condition = z
  .record(z.string(), argumentTest)
  .check(z.refine((tests) => Object.keys(tests).length > 0, "expected at least one argument"));

// Up to 15 digits, no two decimals round to the same number.
const MOST_DIGITS = 15;

function numberOf(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  const text = typeof value === "bigint" ? String(value) : value;
  if (typeof text !== "string" || !/^-?\d+(\.\d+)?$/.test(text)) return undefined;
  return text.replace(/[-.]/g, "").length <= MOST_DIGITS ? Number(text) : undefined;
}

/** A tool may read " Prod", "TRUE" and "5.0" as "prod", true and 5. */
function loosely(value: unknown): string {
  const text = String(value).trim().toLowerCase();
  return String(numberOf(text) ?? text);
}

/** A value that a test cannot read passes it, so that a person is asked. */
function valueTest(test: ArgumentTest): (value: unknown) => boolean {
  const {
    over = -Infinity,
    atLeast = -Infinity,
    under = Infinity,
    atMost = Infinity,
    notOneOf,
    matches,
  } = test;
  const listed = test.oneOf && new Set(test.oneOf.map(loosely));
  return (value) => {
    const number = numberOf(value);
    if (number !== undefined && !(number > over && number >= atLeast && number < under && number <= atMost))
      return false;
    if (notOneOf?.includes(value as Scalar)) return false;
    if (typeof value === "object") return true;
    // Unlike `test`, `search` ignores `lastIndex`.
    return (!listed || listed.has(loosely(value))) && (!matches || String(value).search(matches) >= 0);
  };
}

function pathTest(path: string, test: ArgumentTest): (args: Record<string, unknown>) => Steps<boolean> {
  const read = argumentIterator(path);
  const holds = valueTest(test);
  const { unless, optional } = test;
  return function* (args) {
    for (const { value, state } of read(args)) {
      if (shouldYield()) yield;
      if (state === "mismatch") return true;
      // The tool's own default for a missing amount may be all of it.
      if (value === undefined || value === null) {
        if (!optional) return true;
      } else if (holds(value) && (!unless || (yield* awaited(unless["~standard"].validate(value))).issues))
        return true;
    }
    return false;
  };
}

/** Tests a call's arguments against some conditions, of which one is enough. */
export function conditionTest(
  conditions: readonly Condition[],
): (args: Record<string, unknown>, context: GuardContext) => MaybePromise<boolean> {
  const compiled = conditions.map((tests) =>
    Object.entries(tests).map(([path, test = {}]) => pathTest(path, test)),
  );
  function* meets(args: Record<string, unknown>, tests: (typeof compiled)[number]): Steps<boolean> {
    for (const test of tests) if (!(yield* test(args))) return false;
    return true;
  }
  function* meetsAny(args: Record<string, unknown>): Steps<boolean> {
    for (const tests of compiled) if (yield* meets(args, tests)) return true;
    return false;
  }
  return (args, context) => pace(meetsAny(args), context);
}
