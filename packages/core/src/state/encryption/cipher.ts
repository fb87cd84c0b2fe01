import { failure } from "../../contract/error.js";
import { SEALED_MARK } from "../records.js";

/** What is encrypted. It holds the record's key and expiry, as the wrapped store cannot give those back. */
export interface Contents {
  readonly key: string;
  readonly value: string;
  /** In milliseconds since the epoch. Absent if the record never expires. */
  readonly expiresAt?: number | undefined;
}

const HEADER = `${SEALED_MARK}1.`;
const IV_BYTES = 12;
/** Texts are padded to a multiple of this, so that a record's size does not give away a short value's length. */
const PADDING_BYTES = 256;
const BYTES_PER_CALL = 8192;

export const utf8 = (text: string) => new TextEncoder().encode(text);

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += BYTES_PER_CALL) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_PER_CALL));
  }
  return btoa(binary);
}

export function fromBase64(text: string) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** From a user's key: an AES key, and an id that tells a reader which key a record needs. */
async function derive(secret: Uint8Array) {
  const source = await crypto.subtle.importKey("raw", new Uint8Array(secret), "HKDF", false, [
    "deriveKey",
    "deriveBits",
  ]);
  const purpose = (info: string) => ({ name: "HKDF", hash: "SHA-256", salt: utf8(HEADER), info: utf8(info) });
  const aes = { name: "AES-GCM", length: 256 };
  return {
    id: toBase64(new Uint8Array(await crypto.subtle.deriveBits(purpose("id"), source, 72))),
    key: await crypto.subtle.deriveKey(purpose("records"), source, aes, false, ["encrypt", "decrypt"]),
  };
}

type Derived = Awaited<ReturnType<typeof derive>>;

export const isSealed = (stored: string): boolean => stored.startsWith(SEALED_MARK);

/** AES-256-GCM over a list of keys: the first encrypts, and any of them decrypts. */
export class Cipher {
  readonly #keys: Promise<Derived[]>;

  constructor(secrets: readonly Uint8Array[]) {
    this.#keys = Promise.all(secrets.map(derive));
  }

  async #first(): Promise<Derived> {
    return (await this.#keys)[0] as Derived;
  }

  async isUnderFirstKey(stored: string): Promise<boolean> {
    return stored.startsWith(`${HEADER}${(await this.#first()).id}.`);
  }

  /** The result opens only under the same `name`, so it cannot be copied over another record. */
  async seal(name: string, contents: Contents): Promise<string> {
    const { id, key } = await this.#first();
    const json = utf8(JSON.stringify(contents));
    // JSON allows trailing spaces.
    const padded = new Uint8Array(Math.ceil(json.length / PADDING_BYTES) * PADDING_BYTES).fill(0x20);
    padded.set(json);
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
    const sealed = await crypto.subtle.encrypt(parameters(name, iv), key, padded);
    return `${HEADER}${id}.${toBase64(iv)}.${toBase64(new Uint8Array(sealed))}`;
  }

  async open(name: string, stored: string): Promise<Contents> {
    if (!stored.startsWith(HEADER))
      throw failure("a stored record is not encrypted in a format that this release reads");
    const [id, iv = "", sealed = ""] = stored.slice(HEADER.length).split(".");
    const found = (await this.#keys).find((each) => each.id === id);
    if (!found) throw failure("a stored record is encrypted with a key that encryptedStore was not given");
    try {
      const json = await crypto.subtle.decrypt(
        parameters(name, fromBase64(iv)),
        found.key,
        fromBase64(sealed),
      );
      return JSON.parse(new TextDecoder().decode(json));
    } catch {
      throw failure("an encrypted record has been altered, or copied from another");
    }
  }
}

// The name goes in as JSON, because UTF-8 would turn all lone surrogates into one character.
const parameters = (name: string, iv: Uint8Array) => ({
  name: "AES-GCM",
  iv: new Uint8Array(iv),
  additionalData: utf8(JSON.stringify(name)),
});
