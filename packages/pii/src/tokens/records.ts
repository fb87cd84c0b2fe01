import type { GuardContext, StoreWrite } from "@baluster/core";
import { decodeRecord, encodeRecord, fingerprint, requireId, storeKey } from "@baluster/core/toolkit";

/** A value and its token. It is stored twice, to be found from either side. */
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

/** The tokens whose values have been handed to a tool or shown in a reply. */
export interface Revealed {
  readonly tokens: readonly string[];
}

/** One attempt's view of one user's conversation: it reads records, and then writes if none has changed. */
export class Records {
  readonly #context: GuardContext;
  readonly #scope: readonly (string | undefined)[];
  readonly #seen = new Map<string, string | undefined>();
  readonly #changes = new Map<string, Pick<StoreWrite, "value" | "ttlMs">>();

  constructor(context: GuardContext) {
    this.#context = context;
    const userId = context.userId === undefined ? undefined : requireId(context, "userId");
    this.#scope = [userId, requireId(context, "conversationId")];
  }

  tokenKey = (token: string): string => storeKey("pii-token", ...this.#scope, token);

  counterKey = (type: string): string => storeKey("pii-counter", ...this.#scope, type);

  revealedKey = (): string => storeKey("pii-revealed", ...this.#scope);
  /** Hashed, since keys show up in a store's logs and listings. */
  valueKey = async (value: string): Promise<string> =>
    storeKey("pii-value", ...this.#scope, await fingerprint([...this.#scope, value]));

  async load(keys: readonly string[]): Promise<void> {
    const fresh = [...new Set(keys)].filter((key) => !this.#seen.has(key));
    const stored = fresh.length > 0 ? await this.#context.store.get(fresh) : [];
    for (const [at, key] of fresh.entries()) this.#seen.set(key, stored[at]);
  }

  /** A loaded record, with this attempt's changes. */
  get<T extends Entry | Counter | Revealed>(key: string): T | undefined {
    return decodeRecord<T>(this.#changes.get(key)?.value ?? this.#seen.get(key));
  }

  set(key: string, record: Entry | Counter | Revealed, ttlMs: number): void {
    this.#changes.set(key, { value: encodeRecord(record), ttlMs });
  }

  /** False if another check got there first. */
  async commit(): Promise<boolean> {
    if (this.#changes.size === 0) return true;
    return this.#context.store.compareAndSet(
      Array.from(this.#changes, ([key, change]) => ({ key, expected: this.#seen.get(key), ...change })),
    );
  }
}
