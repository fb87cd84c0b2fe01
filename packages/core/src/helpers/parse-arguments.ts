import { isObject } from "../contract/values.js";
import { DEFAULT_LIMITS } from "../runner/limits.js";
import { type Contents, readJson } from "../text/json-grammar.js";
import { parseJson } from "../text/json-text.js";
import type { Limited } from "../text/limits.js";
import { STEP_LENGTH, type Steps, shouldYield, withoutPauses } from "../text/pace.js";
import { setField } from "../text/rebuild.js";
import { jsonSize } from "./json-size.js";
import { MAY_ROUND, roundedBothWays } from "./rounding.js";

type Fields = Record<string, unknown>;

/** The runner's own depth limit sees JSON text as one string. Deeper text could overflow a guard's stack. */
const { maxDepth } = DEFAULT_LIMITS;

const asFields = (value: unknown): Fields | undefined =>
  isObject(value) && !Array.isArray(value) ? value : undefined;

function countKeys(value: unknown): number {
  if (!isObject(value)) return 0;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let count = Array.isArray(value) ? 0 : items.length;
  for (const item of items) count += countKeys(item);
  return count;
}

/**
 * A call's arguments as an object, whether they came as one or as JSON text. No arguments at all give `{}`.
 * A number in JSON text is rounded to the nearest double: to judge numbers, use `argumentReadings`.
 *
 * @returns Undefined if they are not one object, if the text is over 128 levels deep, or if it repeats a key, since
 * parsers disagree on which of the two counts.
 */
export function parseArguments(args: unknown): Record<string, unknown> | undefined {
  if (args === undefined || args === null || args === "") return {};
  if (typeof args !== "string") return asFields(args);
  const { keys, depth } = withoutPauses(jsonSize(args));
  const parsed = depth <= maxDepth ? asFields(parseJson(args)) : undefined;
  return parsed && countKeys(parsed) === keys ? parsed : undefined;
}

/** `JSON.parse` is far quicker than steps, and reads this much in a few milliseconds. */
export const isLong = (args: unknown): args is string =>
  typeof args === "string" && args.length > 8 * STEP_LENGTH;

/** Undefined for an object that repeats a key. */
function* built({ keys, values }: Contents): Steps<unknown> {
  // An array that has grown keeps spare room, which is most of its size when it is short.
  if (!keys) return values.length < 16 ? values.slice() : values;
  const fields: Fields = {};
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] as string;
    if (Object.hasOwn(fields, key)) return undefined;
    setField(fields, key, values[at]);
    if (shouldYield()) yield;
  }
  return fields;
}

/** `parseArguments` for JSON text, in steps. `number` gives the value of each number from its spelling. */
export function* parseWith(
  json: string,
  number: (written: string) => unknown,
  context?: Limited,
): Steps<Fields | undefined> {
  // Short text may be read by `JSON.parse`, which counts nothing, so the limits are for long text only.
  const limits = isLong(json) ? context?.limits : undefined;
  const root = yield* readJson(json, { maxDepth, number, close: built }, limits);
  return asFields(root?.values[0]);
}

/** Whether arguments are JSON text in which a number may have more digits than JavaScript keeps. */
const mayRound = (args: unknown): args is string =>
  isLong(args) || (typeof args === "string" && MAY_ROUND.test(args));

/** `parseArguments` as steps for `pace`. With a guard's context, it applies the runner's limits to long JSON text. */
export function* parseArgumentsInSteps(
  args: unknown,
  context?: Limited,
): Steps<Record<string, unknown> | undefined> {
  if (isLong(args)) return yield* parseWith(args, Number, context);
  if (typeof args === "string" && shouldYield(args.length)) yield;
  return parseArguments(args);
}

/** `argumentReadings` as steps for `pace`. With a guard's context, it applies the runner's limits to long JSON text. */
export function* argumentReadingsInSteps(
  args: unknown,
  context?: Limited,
): Steps<Record<string, unknown>[] | undefined> {
  if (!mayRound(args)) {
    const parsed = parseArguments(args);
    return parsed && [parsed];
  }
  let isRounded = false;
  const rounding = (side: 0 | 1) => (written: string) => {
    const both = roundedBothWays(written);
    isRounded ||= !!both;
    return both?.[side] ?? Number(written);
  };
  const down = yield* parseWith(args, rounding(0), context);
  const up = down && isRounded && (yield* parseWith(args, rounding(1), context));
  return down && (up ? [down, up] : [down]);
}

/**
 * `parseArguments` for a guard that judges numbers. JSON text can hold a number that JavaScript cannot, such as
 * `100.000000000000001`, and the tool may read every digit of it. Pass a call only if every reading passes.
 *
 * @returns One reading, or two if there are such numbers: all of them rounded down, then all rounded up.
 * Undefined where `parseArguments` gives undefined.
 * @example
 * ```ts
 * import { argumentReadings } from "@baluster/core/toolkit";
 *
 * argumentReadings('{"amount":100.000000000000001}'); // [{ amount: 100 }, { amount: 100.00000000000001 }]
 * ```
 */
export function argumentReadings(args: unknown): Record<string, unknown>[] | undefined {
  return withoutPauses(argumentReadingsInSteps(args));
}

/**
 * Steps that tell whether a call's arguments hold more than `limit` fields and list items, at all levels together.
 * They stop counting at the limit and do not parse JSON text, so a guard can refuse a huge call before it spends
 * memory on it.
 */
export function* hasMoreValuesInSteps(args: unknown, limit: number): Steps<boolean> {
  if (typeof args === "string") return (yield* jsonSize(args, limit)).values > limit;
  let room = limit;
  const holders = [args];
  for (const holder of holders) {
    if (!isObject(holder) || ArrayBuffer.isView(holder)) continue;
    const items: unknown[] = Array.isArray(holder) ? holder : Object.values(holder);
    room -= items.length;
    if (room < 0) return true;
    for (const item of items) if (isObject(item)) holders.push(item);
    if (shouldYield(items.length)) yield;
  }
  return false;
}
