import { failure } from "../../contract/error.js";
import type { Store, StoreWrite } from "../store.js";
import { type Cipher, type Contents, isSealed } from "./cipher.js";
import { loadNaming, type Naming, SECRET_NAME } from "./names.js";

/** One record as the wrapped store holds it. */
export interface Slot {
  readonly key: string;
  /** Its key in the wrapped store. */
  readonly name: string;
  readonly stored: string | undefined;
  /** If the name differs from the key: a plain record that is still under the key. */
  readonly plain: string | undefined;
  /** Undefined if there is no record. */
  readonly contents: Contents | undefined;
}

/** Each call of WebCrypto blocks for a moment, so a long list is done in parts, with other work between them. */
const AT_ONCE = 128;

export async function mapInParts<T, U>(
  items: readonly T[],
  map: (item: T, at: number) => Promise<U>,
): Promise<U[]> {
  const results: U[] = [];
  for (let at = 0; at < items.length; at += AT_ONCE) {
    results.push(
      ...(await Promise.all(items.slice(at, at + AT_ONCE).map((item, more) => map(item, at + more)))),
    );
  }
  return results;
}

/** Translates records to and from the wrapped store. It keeps no value in memory. */
export class SealedRecords {
  #naming: Naming | undefined;

  constructor(
    readonly store: Store,
    readonly cipher: Cipher,
    readonly acceptPlain: boolean,
  ) {}

  /** Reads the records at one moment, together with the secret that their names were made with. */
  async read(keys: readonly string[]): Promise<Slot[]> {
    for (let attempt = 0; attempt < 3; attempt++) {
      if (!this.#naming || attempt > 0)
        this.#naming = await loadNaming(this.store, this.cipher, this.#naming);
      const { nameOf, stored } = this.#naming;
      const names = await mapInParts(keys, nameOf);
      const renamed = this.acceptPlain ? keys.filter((key, at) => key !== names[at]) : [];
      const values = await this.store.get([...names, ...renamed, SECRET_NAME]);
      if (values.at(-1) !== stored) continue;
      const plain = new Map(renamed.map((key, at) => [key, values[names.length + at]]));
      return mapInParts(keys, (key, at) => this.#slot(key, names[at] as string, values[at], plain.get(key)));
    }
    throw failure("the record that encryptedStore needs keeps changing");
  }

  async #slot(
    key: string,
    name: string,
    stored: string | undefined,
    plain: string | undefined,
  ): Promise<Slot> {
    const slot = { key, name, stored, plain };
    if (stored !== undefined && isSealed(stored))
      return { ...slot, contents: await this.cipher.open(name, stored) };
    if (stored !== undefined && !this.acceptPlain) {
      throw failure("a stored record is not encrypted, and encryptedStore has acceptPlain: false");
    }
    const value = stored ?? plain;
    return { ...slot, contents: value === undefined ? undefined : { key, value } };
  }

  /** The writes that replace exactly what was read. They also delete a plain record under the old key. */
  async replace(
    { key, name, stored, plain }: Slot,
    { value, ttlMs }: Pick<StoreWrite, "value" | "ttlMs">,
  ): Promise<StoreWrite[]> {
    const lifetime = ttlMs !== undefined && ttlMs !== Infinity && { ttlMs };
    const expiresAt = lifetime ? Date.now() + lifetime.ttlMs : undefined;
    const sealed = value === undefined ? undefined : await this.cipher.seal(name, { key, value, expiresAt });
    const write = { key: name, expected: stored, value: sealed, ...lifetime };
    return plain === undefined ? [write] : [write, { key, expected: plain, value: undefined }];
  }
}
