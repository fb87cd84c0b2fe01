import { failure } from "../../contract/error.js";
import { isObject } from "../../contract/values.js";
import { parseJson } from "../../text/json-text.js";
import { expiryOf, parseKey } from "../kinds.js";
import { listKeys } from "../list-keys.js";
import { isSealed } from "./cipher.js";
import { mapInParts, type SealedRecords, type Slot } from "./sealed-records.js";

/** What `reencrypt` did. */
export interface ReencryptReport {
  /** How many records it encrypted with the first key. */
  readonly rewritten: number;
  /** How many plain records it left, because it cannot tell when they expire. */
  readonly plain: number;
}

type Outcome = keyof ReencryptReport | "unchanged";

const MOST_ATTEMPTS = 20;

function expiryOfSlot({ key, stored, contents }: Slot): number | undefined {
  if (stored !== undefined && isSealed(stored)) return contents?.expiresAt ?? Infinity;
  const record = parseJson(contents?.value ?? "");
  return isObject(record) ? expiryOf(parseKey(key).kind, record) : undefined;
}

async function rewrite(records: SealedRecords, first: Slot): Promise<Outcome> {
  let slot = first;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { contents, stored = "", plain } = slot;
    if (!contents || (plain === undefined && (await records.cipher.isUnderFirstKey(stored))))
      return "unchanged";
    const expiresAt = expiryOfSlot(slot);
    if (expiresAt === undefined) return "plain";
    const ttlMs = Math.max(1, Math.ceil(expiresAt - Date.now()));
    if (await records.store.compareAndSet(await records.replace(slot, { value: contents.value, ttlMs })))
      return "rewritten";
    [slot] = (await records.read([slot.key])) as [Slot];
  }
  throw failure("a record kept changing while it was being encrypted: try again");
}

/** Goes by the names in the wrapped store, so it also reaches the record of the names' secret. */
export async function reencrypt(records: SealedRecords): Promise<ReencryptReport> {
  const counts = { rewritten: 0, plain: 0, unchanged: 0 };
  for await (const names of listKeys(records.store, "")) {
    const outcomes = await mapInParts(await records.read(names), (slot) => rewrite(records, slot));
    for (const outcome of outcomes) counts[outcome]++;
  }
  return { rewritten: counts.rewritten, plain: counts.plain };
}
