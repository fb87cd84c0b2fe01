import { misuse } from "../contract/error.js";
import type { Store } from "./store.js";

/** The batches of `store.keys`, without repeats or empty batches. Throws if the store cannot list its keys. */
export async function* listKeys(store: Store, prefix: string, containing = ""): AsyncGenerator<string[]> {
  if (typeof store.keys !== "function") {
    throw misuse(
      "pending and forget need a store that can list its keys: add the method keys(prefix), which yields arrays of the keys that start with the prefix",
    );
  }
  const seen = new Set<string>();
  for await (const batch of store.keys(prefix, containing)) {
    // A store that matches with LIKE or a glob may give too much, and another user's key must not get through.
    const fresh = batch.filter(
      (key) => key.startsWith(prefix) && key.includes(containing) && !seen.has(key) && seen.add(key),
    );
    if (fresh.length > 0) yield fresh;
  }
}

/** What every `storeKey` of this kind starts with, if it has these parts first and at least one more. */
export const keyPrefix = (kind: string, ...parts: readonly (string | undefined)[]): string =>
  `${kind}:[${parts.map((part) => `${JSON.stringify(part ?? null)},`).join("")}`;
