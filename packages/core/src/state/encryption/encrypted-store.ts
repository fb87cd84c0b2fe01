import { failure, misuse } from "../../contract/error.js";
import { checkOptions, oneOf } from "../../contract/options.js";
import { isObject } from "../../contract/values.js";
import type { Store } from "../store.js";
import { Cipher, fromBase64 } from "./cipher.js";
import { hidesHash, SECRET_NAME, visibleHint, visiblePrefix } from "./names.js";
import { type ReencryptReport, reencrypt } from "./reencrypt.js";
import { mapInParts, SealedRecords, type Slot } from "./sealed-records.js";

/** The options of `encryptedStore`. */
export interface EncryptedStoreOptions {
  /**
   * Each key is at least 32 random bytes, given as bytes or in Base64: `openssl rand -base64 32` makes one. The
   * first key encrypts, and any of them decrypts.
   */
  readonly keys: readonly (string | Uint8Array)[];
  /**
   * Reads records that were stored without encryption. Turn it off once none is left, so that someone who can write
   * to the store cannot make up a record. Default: true.
   */
  readonly acceptPlain?: boolean;
}

/** The store that `encryptedStore` makes. */
export interface EncryptedStore extends Store {
  /**
   * Encrypts with the first key every record that is under another key, and plain tokens, approvals, budgets and
   * flows. Checks can run meanwhile. The wrapped store needs the method `keys`.
   */
  reencrypt(): Promise<ReencryptReport>;
}

const KEY_BYTES = 32;
const BASE64 = /^(?:[\w+/-]{4})*(?:[\w+/-]{2}(?:==)?|[\w+/-]{3}=?)?$/;
const MOST_ATTEMPTS = 10;

function bytesOf(key: unknown, at: number): Uint8Array {
  // A key that was read from a file ends with a line break.
  const text = typeof key === "string" ? key.trim() : undefined;
  const bytes = text && BASE64.test(text) ? fromBase64(text.replaceAll("-", "+").replaceAll("_", "/")) : key;
  if (bytes instanceof Uint8Array && bytes.length >= KEY_BYTES) return bytes;
  throw misuse(
    `encryptedStore: keys[${at}] must be at least ${KEY_BYTES} random bytes, or their Base64 (openssl rand -base64 32)`,
  );
}

function recordsOf(store: Store, options: EncryptedStoreOptions): SealedRecords {
  if (!isObject(store) || !store.get || !store.compareAndSet)
    throw misuse("encryptedStore takes a store first");
  checkOptions("encryptedStore", options, {
    keys: ["a list of keys", Array.isArray],
    acceptPlain: oneOf(true, false),
  });
  const { keys = [], acceptPlain = true } = options;
  if (keys.length === 0) throw misuse('encryptedStore: option "keys" needs at least one key');
  return new SealedRecords(store, new Cipher(keys.map(bytesOf)), acceptPlain);
}

/** The keys of the records that have these names. A key with a hash has to be read from its record. */
async function keysOf(records: SealedRecords, names: readonly string[]): Promise<string[]> {
  const named = await records.read(names.filter(hidesHash));
  const keys = named.map(({ name, contents }) => contents?.key ?? name);
  const slots = await records.read(keys);
  // If the names' secret was lost, a key leads elsewhere. Listing the name itself lets `forget` erase the record.
  const reachable = named.flatMap(({ name, contents }, at) =>
    !contents ? [] : slots[at]?.name === name ? contents.key : name,
  );
  return [...names.filter((name) => name !== SECRET_NAME && !hidesHash(name)), ...reachable];
}

/**
 * Wraps a store so that a copy of its data gives no value, and no hash against which to test a guess. User and
 * conversation ids stay readable. With a wrong key, every check that needs the store blocks.
 *
 * @example
 * ```ts
 * import { createRunner, encryptedStore, memoryStore } from "@baluster/core";
 *
 * // In production, wrap a shared store and take the key from your secret manager.
 * const key = crypto.getRandomValues(new Uint8Array(32));
 * createRunner({ store: encryptedStore(memoryStore(), { keys: [key] }), guards: [] });
 * ```
 */
export function encryptedStore(store: Store, options: EncryptedStoreOptions): EncryptedStore {
  const records = recordsOf(store, options);

  async function* keys(prefix: string, containing = ""): AsyncGenerator<string[]> {
    for await (const names of store.keys?.(visiblePrefix(prefix), visibleHint(containing)) ?? []) {
      const found = names.length > 0 ? await keysOf(records, names) : [];
      yield found.filter((key) => key.startsWith(prefix));
    }
  }

  return {
    async get(wanted) {
      return wanted.length === 0 ? [] : (await records.read(wanted)).map(({ contents }) => contents?.value);
    },

    // One value encrypts differently each time. So this compares the decrypted values, and then has the wrapped store
    // write only if it still holds the ciphertexts that were read.
    async compareAndSet(writes, { timeoutMs } = {}) {
      if (writes.length === 0) return true;
      const started = performance.now();
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const slots = await records.read(writes.map(({ key }) => key));
        if (writes.some(({ expected }, at) => slots[at]?.contents?.value !== expected)) return false;
        const sealed = await mapInParts(writes, (write, at) => records.replace(slots[at] as Slot, write));
        const left =
          timeoutMs === undefined ? undefined : Math.floor(timeoutMs - (performance.now() - started));
        if (left !== undefined && left <= 0) throw failure(`the write was not made within ${timeoutMs} ms`);
        // If this fails, a record may only have been encrypted again, so the values are compared once more.
        if (await store.compareAndSet(sealed.flat(), left === undefined ? {} : { timeoutMs: left }))
          return true;
      }
      return false;
    },

    ...(store.keys && { keys }),
    reencrypt: () => reencrypt(records),
  };
}
