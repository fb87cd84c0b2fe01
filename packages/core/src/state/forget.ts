import { failure, misuse } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import { type Fields, parseKey, personalKind } from "./kinds.js";
import { listKeys } from "./list-keys.js";
import { decodeRecord, encodeRecord } from "./records.js";
import type { Store, StoreWrite } from "./store.js";

/** Whose records `runner.forget` erases. Give either id, or both. */
export interface ForgetTarget {
  /** Alone, it means all of this user's conversations. */
  readonly userId?: string | undefined;
  /** Alone, it means this conversation under any user, and under none. */
  readonly conversationId?: string | undefined;
}

const KEYS_PER_WRITE = 500;
const MOST_ATTEMPTS = 20;

function checkTarget(target: ForgetTarget): void {
  const ids = isObject(target) ? [target.userId, target.conversationId].filter((id) => id !== undefined) : [];
  if (ids.length === 0) throw misuse("forget needs a userId, a conversationId or both");
  if (ids.some((id) => typeof id !== "string" || id === "")) {
    throw misuse("forget: userId and conversationId must be strings, and not empty");
  }
}

function belongsTo({ userId, conversationId }: ForgetTarget, key: string): boolean {
  const { kind, parts } = parseKey(key);
  const userAt = personalKind(kind)?.userAt;
  return (
    userAt !== undefined &&
    (userId === undefined || parts[userAt] === userId) &&
    (conversationId === undefined || parts[userAt + 1] === conversationId)
  );
}

/** The write that erases a record, or none if nothing personal is left in it. */
function erasure(key: string, expected: string | undefined): StoreWrite[] {
  if (expected === undefined) return [];
  const remnant = personalKind(parseKey(key).kind)?.remnant?.(decodeRecord<Fields>(expected) as Fields);
  if (!remnant) return [{ key, expected, value: undefined }];
  const value = encodeRecord(remnant.record);
  const lifetime = remnant.ttlMs < Infinity && { ttlMs: Math.ceil(remnant.ttlMs) };
  return value === expected ? [] : [{ key, expected, value, ...lifetime }];
}

/** Gives the keys that it erased. */
async function erase(store: Store, keys: readonly string[], attempt = 1): Promise<string[]> {
  const stored = await store.get(keys);
  const writes = keys.flatMap((key, at) => erasure(key, stored[at]));
  if (writes.length === 0 || (await store.compareAndSet(writes))) return writes.map(({ key }) => key);
  if (attempt === MOST_ATTEMPTS) throw failure("a record kept changing while it was being erased: try again");
  if (keys.length === 1) return erase(store, keys, attempt + 1);
  // A check has changed one of the records. Halving the batch keeps that one from holding up the others.
  const half = Math.ceil(keys.length / 2);
  return [...(await erase(store, keys.slice(0, half))), ...(await erase(store, keys.slice(half)))];
}

/** Erases the personal records of a user or a conversation, and counts them by kind. It is safe to repeat. */
export async function forget(store: Store, target: ForgetTarget): Promise<Record<string, number>> {
  checkTarget(target);
  // All keys are listed before any is deleted, as a store that pages by offset would skip some.
  const keys: string[] = [];
  for await (const batch of listKeys(store, "", JSON.stringify(target.userId ?? target.conversationId))) {
    for (const key of batch) if (belongsTo(target, key)) keys.push(key);
  }
  const counts: Record<string, number> = {};
  for (let at = 0; at < keys.length; at += KEYS_PER_WRITE) {
    for (const key of await erase(store, keys.slice(at, at + KEYS_PER_WRITE))) {
      const { kind } = parseKey(key);
      counts[kind] = (counts[kind] ?? 0) + 1;
    }
  }
  return counts;
}
