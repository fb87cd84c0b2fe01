import { isObject } from "../contract/values.js";
import { DEFAULT_LIMITS } from "../runner/limits.js";
import { parseJson } from "../text/json-text.js";
import { jsonOutline } from "./json-outline.js";
import { roundedBothWays } from "./rounding.js";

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
  if (typeof args !== "string") return isObject(args) && !Array.isArray(args) ? args : undefined;
  const { keys, depth } = jsonOutline(args);
  // The runner's own depth limit sees JSON text as one string. Deeper text could overflow a guard's stack.
  if (depth > DEFAULT_LIMITS.maxDepth) return undefined;
  const parsed = parseJson(args);
  return isObject(parsed) && !Array.isArray(parsed) && countKeys(parsed) === keys ? parsed : undefined;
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
  const parsed = parseArguments(args);
  if (!parsed) return undefined;
  const texts = typeof args === "string" ? roundedBothWays(args) : undefined;
  return texts?.map((text) => JSON.parse(text)) ?? [parsed];
}

/**
 * Whether a call's arguments hold more than `limit` fields and list items, at all levels together. It stops counting
 * at the limit and does not parse JSON text, so a guard can refuse a huge call before it spends memory on it.
 */
export function hasMoreValuesThan(args: unknown, limit: number): boolean {
  if (typeof args === "string") return jsonOutline(args, limit).values > limit;
  let room = limit;
  const holders = [args];
  for (const holder of holders) {
    if (!isObject(holder) || ArrayBuffer.isView(holder)) continue;
    const items: unknown[] = Array.isArray(holder) ? holder : Object.values(holder);
    room -= items.length;
    if (room < 0) return true;
    for (const item of items) if (isObject(item)) holders.push(item);
  }
  return false;
}
