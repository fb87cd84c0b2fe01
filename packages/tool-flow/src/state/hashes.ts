import { type Steps, shouldYield } from "@baluster/core/toolkit";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";

export interface Hash {
  readonly width: number;
  of(text: string): string;
}

/** 72 bits of SHA-256. It is for lists of trusted values, where a forged match would let a call through. */
export function strongHash(salt: string): Hash {
  // As JSON, since UTF-8 would make all lone surrogates one character.
  const digest = (text: string) => sha256(utf8ToBytes(JSON.stringify(text) + salt));
  return { width: 12, of: (text) => btoa(String.fromCharCode(...digest(text).subarray(0, 9))) };
}

/** FNV-1a, which is quick enough for whole pages. It is for lists where a forged match only holds a call. */
export const quickHash: Hash = {
  width: 6,
  of(text) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    return (hash >>> 1).toString(36).padStart(6, "0");
  },
};

const PIECE_LENGTH = 16_384;
/** What hashing a text costs beyond its length, in characters read. */
const HASH_COST = 128;

/** A short text as it is, and for a long one a digest that is made in steps. */
export function* shortened(text: string): Steps<string> {
  if (text.length <= PIECE_LENGTH) return text;
  const hash = sha256.create();
  for (let at = 0; at < text.length; at += PIECE_LENGTH) {
    hash.update(utf8ToBytes(JSON.stringify(text.slice(at, at + PIECE_LENGTH))));
    yield;
  }
  return bytesToHex(hash.digest());
}

/** Stands for a list that has overflowed, and so matches every text. */
export const EVERYTHING = "*";

/** A bounded set of texts, kept as their hashes end to end. */
export class HashList {
  #stored: string;
  #hashes: Set<string> | undefined;

  /** @param whenFull Whether to forget the oldest texts or to match every text. Pick the one that holds more calls. */
  constructor(
    stored: string,
    readonly hash: Hash,
    readonly most: number,
    readonly whenFull: "forget" | "matchAll",
  ) {
    this.#stored = stored;
  }

  #set(): Set<string> {
    this.#hashes ??= new Set(this.#stored.match(new RegExp(`.{${this.hash.width}}`, "g")));
    return this.#hashes;
  }

  get matchesAll(): boolean {
    return this.#stored === EVERYTHING;
  }

  /** For texts that are too many to read. */
  overflow(): void {
    this.#stored = EVERYTHING;
    this.#hashes = undefined;
  }

  has(text: string): boolean {
    return this.matchesAll || (this.#stored !== "" && this.#set().has(this.hash.of(text)));
  }

  /**
   * The last texts are the last to be forgotten.
   *
   * @param spell Gives the form in which a text is stored.
   */
  *add(texts: readonly string[], spell: (text: string) => string = (text) => text): Steps<void> {
    if (texts.length === 0 || this.matchesAll) return;
    const hashes = this.#set();
    // A list that forgets needs only as many as fit. Another stops when it overflows.
    for (const text of this.whenFull === "forget" ? texts.slice(-this.most) : texts) {
      if (this.whenFull === "matchAll" && hashes.size > this.most) break;
      const hash = this.hash.of(spell(text));
      if (this.whenFull === "forget") hashes.delete(hash);
      hashes.add(hash);
      if (shouldYield(HASH_COST + text.length)) yield;
    }
    const overflows = hashes.size > this.most;
    this.#stored =
      overflows && this.whenFull === "matchAll" ? EVERYTHING : [...hashes].slice(-this.most).join("");
    if (overflows) this.#hashes = undefined;
  }

  toJSON(): string {
    return this.#stored;
  }
}
