import type { Context } from "../contract/context.js";
import { failure } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import { parseJson } from "../text/json-text.js";

const FORMAT_VERSION = 1;

/** A key in which no choice of parts can collide with another. */
export const storeKey = (kind: string, ...parts: readonly (string | number | undefined)[]): string =>
  `${kind}:${JSON.stringify(parts)}`;

export const encodeRecord = (record: object): string => JSON.stringify({ v: FORMAT_VERSION, ...record });

/** Fails on a record that it cannot read: taking that for a missing one would refill a budget. */
export function decodeRecord<T extends object>(stored: string | undefined): T | undefined {
  if (stored === undefined) return undefined;
  const parsed = parseJson(stored);
  if (!isObject(parsed) || parsed.v !== FORMAT_VERSION) {
    throw failure(
      `a stored record is not in format version ${FORMAT_VERSION}: is @baluster/core out of date?`,
    );
  }
  const { v: _version, ...record } = parsed;
  return record as T;
}

export function requireId(context: Context, id: "conversationId" | "userId"): string {
  const value = context[id];
  if (typeof value !== "string" || value === "") throw failure(`needs a ${id}, as a string, in the context`);
  return value;
}
