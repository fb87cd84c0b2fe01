import type { Context, Store, StoreWrite } from "@baluster/core";
import {
  awaited,
  decodeRecord,
  encodeRecord,
  fingerprint,
  requireId,
  type Steps,
  shouldYield,
  storeKey,
} from "@baluster/core/toolkit";

/** A value and its token. It is stored twice, so that it can be looked up by either. */
export interface Entry {
  readonly token: string;
  readonly type: string;
  readonly value: string;
  /** The user typed the value. */
  readonly own: boolean;
  readonly expiresAt: number;
}

/** The highest number that tokens of one type have had. */
export interface Counter {
  readonly last: number;
}

/** One page of the tokens whose values have been handed to a tool or shown in a reply. */
export interface Revealed {
  readonly tokens: readonly string[];
  /** On the first page: the names of the others. */
  readonly pages?: readonly string[];
}

const HASHES_AT_ONCE = 64;
const KEYS_PER_READ = 2000;

/** One attempt to change a conversation's records. It remembers what it read, so that its writes can expect that. */
export class Records {
  readonly #store: Store;
  readonly #scope: readonly (string | undefined)[];
  readonly #seen = new Map<string, string | undefined>();
  readonly #changes = new Map<string, StoreWrite>();
  readonly #valueKeys = new Map<string, string>();

  constructor(context: Context, store: Store) {
    this.#store = store;
    const userId = context.userId === undefined ? undefined : requireId(context, "userId");
    this.#scope = [userId, requireId(context, "conversationId")];
  }

  tokenKey = (token: string): string => storeKey("pii-token", ...this.#scope, token);

  counterKey = (type: string): string => storeKey("pii-counter", ...this.#scope, type);

  revealedKey = (page?: string): string => storeKey("pii-revealed", ...this.#scope, ...(page ? [page] : []));

  /** The key of a value that has been through `hash`. */
  valueKey = (value: string): string => this.#valueKeys.get(value) as string;

  /** A key holds a hash and not the value, because keys show up in a store's logs and listings. */
  *hash(items: readonly { readonly value: string }[]): Steps<void> {
    const keep = async ({ value }: { readonly value: string }) =>
      this.#valueKeys.set(
        value,
        storeKey("pii-value", ...this.#scope, await fingerprint([...this.#scope, value])),
      );
    const fresh = items.filter(({ value }) => !this.#valueKeys.has(value));
    for (let at = 0; at < fresh.length; at += HASHES_AT_ONCE) {
      yield* awaited(Promise.all(fresh.slice(at, at + HASHES_AT_ONCE).map(keep)));
    }
  }

  /** Reads the records of each item's keys, unless it has read them already. */
  *load<T>(items: Iterable<T>, keysOf: (item: T) => readonly string[]): Steps<void> {
    const fresh = new Set<string>();
    for (const item of items) {
      for (const key of keysOf(item)) if (!this.#seen.has(key)) fresh.add(key);
      if (fresh.size >= KEYS_PER_READ) yield* this.#read(fresh);
      else if (shouldYield()) yield;
    }
    if (fresh.size > 0) yield* this.#read(fresh);
  }

  *#read(fresh: Set<string>): Steps<void> {
    const keys = [...fresh];
    fresh.clear();
    const stored = yield* awaited(this.#store.get(keys));
    for (const [at, key] of keys.entries()) this.#seen.set(key, stored[at]);
  }

  /** A loaded record, with this attempt's changes. */
  get<T extends Entry | Counter | Revealed>(key: string): T | undefined {
    return decodeRecord<T>(this.#changes.get(key)?.value ?? this.#seen.get(key));
  }

  set(key: string, record: Entry | Counter | Revealed, ttlMs: number): void {
    this.#changes.set(key, { key, expected: this.#seen.get(key), value: encodeRecord(record), ttlMs });
  }

  writes(): StoreWrite[] {
    return [...this.#changes.values()];
  }
}
