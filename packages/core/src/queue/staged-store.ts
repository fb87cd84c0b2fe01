import type { Store, StoreWrite } from "../state/store.js";

/** A view of a store for one batch. It reads each key once, and shows staged writes as if they were made. */
export class StagedStore {
  /** Whether a draft has had to wait for a key that was not loaded. */
  hasMissed = false;
  /** What drafts are given. */
  readonly view: Store;
  readonly #store: Store;
  readonly #values = new Map<string, string | undefined>();
  readonly #staged = new Map<string, StoreWrite>();
  #isOpen = true;

  constructor(store: Store) {
    this.#store = store;
    this.view = {
      ...store,
      get: async (keys) => {
        if (!this.#isOpen) return store.get(keys);
        if (await this.load(keys)) this.hasMissed = true;
        return keys.map((key) => this.#values.get(key));
      },
      // A guard that writes for itself writes to the real store, and must then read from it.
      compareAndSet: async (writes) => {
        const made = await store.compareAndSet(writes);
        for (const { key } of writes) if (!this.#staged.has(key)) this.#values.delete(key);
        return made;
      },
    };
  }

  /** Reads, in one round trip, those of the keys that it does not have. Returns whether there were any. */
  async load(keys: readonly string[]): Promise<boolean> {
    const missing = [...new Set(keys.filter((key) => !this.#values.has(key)))];
    if (missing.length === 0) return false;
    const values = await this.#store.get(missing);
    for (const [at, key] of missing.entries()) if (!this.#values.has(key)) this.#values.set(key, values[at]);
    return true;
  }

  /**
   * Stages all of the writes or none. Their keys must be loaded. They are "behind" if they do not build on an
   * earlier staged write, and "stale" if they expect a value that the store does not hold.
   */
  stage(writes: readonly StoreWrite[]): "staged" | "behind" | "stale" {
    const conflict = writes.find(({ key, expected }) => this.#values.get(key) !== expected);
    if (conflict) return this.#staged.has(conflict.key) ? "behind" : "stale";
    for (const write of writes) {
      const { key, value, ttlMs = Infinity } = write;
      this.#staged.set(key, { ...write, expected: (this.#staged.get(key) ?? write).expected });
      this.#values.set(key, ttlMs > 0 ? value : undefined);
    }
    return "staged";
  }

  /** Returns one write for each staged key. A guard that has kept the view reads the real store from here on. */
  close(): StoreWrite[] {
    this.#isOpen = false;
    return [...this.#staged.values()];
  }
}
