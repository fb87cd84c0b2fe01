/** One change to a store, made only if the key still holds what was read. */
export interface StoreWrite {
  /** The record's key, as `storeKey` makes it. */
  readonly key: string;
  /** What the key must hold now; undefined for nothing. */
  readonly expected: string | undefined;
  /** What it will hold; undefined deletes it. */
  readonly value: string | undefined;
  /** How long the new value lives. Without it, for ever. */
  readonly ttlMs?: number;
}

/** Where tokens, approvals, budgets and verdicts live. */
export interface Store {
  /** The keys' values at one moment, in order; undefined where missing or expired. */
  get(keys: readonly string[]): Promise<(string | undefined)[]>;
  /**
   * If every key holds what is expected, makes all the writes and gives true. Otherwise makes none.
   * After `timeoutMs` the caller takes the write to have failed, so a store should not make it later.
   */
  compareAndSet(writes: readonly StoreWrite[], options?: { readonly timeoutMs?: number }): Promise<boolean>;
  /**
   * Lists the live keys that start with `prefix`, in batches and in any order. A batch may be empty, and a
   * key may repeat. Only `runner.pending` and `runner.forget` need this method.
   *
   * @param containing A hint: the caller has no use for keys without this text, so a store may leave them out.
   */
  keys?(prefix: string, containing?: string): AsyncIterable<readonly string[]>;
}
