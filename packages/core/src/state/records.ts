import type { Context } from "../contract/context.js";
import { failure } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import { parseJson } from "../text/json-text.js";

const FORMAT_VERSION = 1;

/** What every value that `encryptedStore` writes starts with. */
export const SEALED_MARK = "baluster-sealed.";

/**
 * Makes a record's key: its kind, a colon, and its parts as a JSON array. Different parts never give the same key.
 * `runner.forget` erases a record whose kind starts with `personal-` and whose first parts are the user's id and
 * the conversation's.
 */
export const storeKey = (kind: string, ...parts: readonly (string | number | undefined)[]): string =>
  `${kind}:${JSON.stringify(parts)}`;

/** Turns an object into the JSON text to store, with the format's version as `v`. */
export const encodeRecord = (record: object): string => JSON.stringify({ v: FORMAT_VERSION, ...record });

/**
 * Reads what `encodeRecord` wrote, and gives undefined for a missing record. It throws if the record cannot be
 * read, because treating it as missing would refill a budget.
 */
export function decodeRecord<T extends object>(stored: string | undefined): T | undefined {
  if (stored === undefined) return undefined;
  if (stored.startsWith(SEALED_MARK)) {
    throw failure("a stored record is encrypted: wrap this process's store in encryptedStore too");
  }
  const parsed = parseJson(stored);
  if (!isObject(parsed) || parsed.v !== FORMAT_VERSION) {
    throw failure(
      `a stored record is not in format version ${FORMAT_VERSION}: is @baluster/core out of date?`,
    );
  }
  const { v: _version, ...record } = parsed;
  return record as T;
}

/** Gives an id from the context. If it is missing or empty, the check fails and the reason names the id. */
export function requireId(context: Context, id: "conversationId" | "userId"): string {
  const value = context[id];
  if (typeof value !== "string" || value === "") throw failure(`needs a ${id}, as a string, in the context`);
  return value;
}
