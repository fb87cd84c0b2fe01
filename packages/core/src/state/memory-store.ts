import type { Store } from "./store.js";

const KEYS_PER_BATCH = 1000;

/** The store that `memoryStore` makes. */
export interface MemoryStore extends Store {
  /** How many records it holds, expired ones that are not yet dropped included. */
  readonly size: number;
}

/**
 * A store for one process. It drops expired records as it is used, and sets no timer.
 *
 * @example
 * ```ts
 * import { createRunner, memoryStore } from "@baluster/core";
 *
 * createRunner({ store: memoryStore(), guards: [] });
 * ```
 */
export function memoryStore(): MemoryStore {
  const records = new Map<string, { value: string; expiresAt: number }>();
  let usesUntilSweep = 0;

  // One sweep per half its size in uses keeps the cost of a use constant.
  function use(keys: number): number {
    const now = Date.now();
    usesUntilSweep -= keys;
    if (usesUntilSweep < 0) {
      for (const [key, { expiresAt }] of records) if (expiresAt <= now) records.delete(key);
      usesUntilSweep = records.size / 2;
    }
    return now;
  }

  function read(key: string, now: number): string | undefined {
    const record = records.get(key);
    return record && record.expiresAt > now ? record.value : undefined;
  }

  return {
    get size() {
      return records.size;
    },
    async get(keys) {
      const now = use(keys.length);
      return keys.map((key) => read(key, now));
    },
    async compareAndSet(writes) {
      const now = use(writes.length);
      if (writes.some(({ key, expected }) => read(key, now) !== expected)) return false;
      for (const { key, value, ttlMs = Infinity } of writes) {
        if (value === undefined || !(ttlMs > 0)) records.delete(key);
        else records.set(key, { value, expiresAt: now + ttlMs });
      }
      return true;
    },
    async *keys(prefix, containing = "") {
      const now = Date.now();
      const found: string[] = [];
      for (const [key, { expiresAt }] of records) {
        if (expiresAt > now && key.startsWith(prefix) && key.includes(containing)) found.push(key);
      }
      for (let at = 0; at < found.length; at += KEYS_PER_BATCH) yield found.slice(at, at + KEYS_PER_BATCH);
    },
  };
}
