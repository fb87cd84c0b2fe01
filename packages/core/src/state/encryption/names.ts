// A record's key may hold a plain hash of a value, against which anyone could test a guess. So the wrapped store
// gets a name in which an HMAC takes the hash's place. The HMAC's secret is random and is stored, encrypted, in a
// record of its own: names then stay the same when the user's keys change.
import { failure } from "../../contract/error.js";
import type { Store } from "../store.js";
import { type Cipher, fromBase64, toBase64, utf8 } from "./cipher.js";

export const SECRET_NAME = "encryption:[]";

/** What `fingerprint` gives. */
const HASH = /[0-9a-f]{64,}/g;
const HIDDEN_HASH = /~[\w+/]{43}=/;

/** Gives the name under which the wrapped store holds a key's record. */
export type Namer = (key: string) => Promise<string>;

export const hidesHash = (name: string): boolean => HIDDEN_HASH.test(name);

/** As much of the start of a prefix as is sure to be the same in a name. */
export function visiblePrefix(prefix: string): string {
  const hashAt = prefix.search(HASH);
  return hashAt >= 0 ? prefix.slice(0, hashAt) : prefix.replace(/[0-9a-f]+$/, "");
}

/** The text, if no part of it can belong to a hash. */
export const visibleHint = (text: string): string =>
  /^[0-9a-f]/.test(text) || visiblePrefix(text) !== text ? "" : text;

async function namerOf(secret: string): Promise<Namer> {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const signingKey = await crypto.subtle.importKey("raw", fromBase64(secret), hmac, false, ["sign"]);
  return async (key) => {
    if (key.search(HASH) < 0) return key;
    const tag = await crypto.subtle.sign("HMAC", signingKey, utf8(JSON.stringify(key)));
    return key.replace(HASH, `~${toBase64(new Uint8Array(tag))}`);
  };
}

/** The secret's record as it was last read, and what it holds. */
export interface Naming {
  readonly stored: string;
  readonly secret: string;
  readonly nameOf: Namer;
}

/**
 * Reads the secret, or stores one if there is none. Every use of the store depends on this record, so a wrong key
 * fails even where the record that was asked for does not exist.
 *
 * @param lost What this process used until the record went missing or changed. A missing one is put back.
 */
export async function loadNaming(store: Store, cipher: Cipher, lost?: Naming): Promise<Naming> {
  let [stored] = await store.get([SECRET_NAME]);
  if (stored === undefined) {
    const value = lost?.secret ?? toBase64(crypto.getRandomValues(new Uint8Array(32)));
    const sealed = await cipher.seal(SECRET_NAME, { key: SECRET_NAME, value });
    const isFirst = await store.compareAndSet([{ key: SECRET_NAME, expected: undefined, value: sealed }]);
    [stored] = isFirst ? [sealed] : await store.get([SECRET_NAME]);
  }
  if (stored === undefined) throw failure("the store refused to keep the record that encryptedStore needs");
  const { value: secret } = await cipher.open(SECRET_NAME, stored);
  return { stored, secret, nameOf: await namerOf(secret) };
}
