import { sha256 } from "@noble/hashes/sha2";
import { utf8ToBytes } from "@noble/hashes/utils";

export interface Hash {
  readonly width: number;
  of(text: string): string;
}

/** For what vouches, where a forged match would let a call through: 72 bits of SHA-256. */
export function strongHash(salt: string): Hash {
  // As JSON, since UTF-8 would make all lone surrogates one character.
  const digest = (text: string) => sha256(utf8ToBytes(JSON.stringify(text) + salt));
  return { width: 12, of: (text) => btoa(String.fromCharCode(...digest(text).subarray(0, 9))) };
}

/** For what casts doubt, where a forged match only holds a call: FNV-1a, which is quick enough for whole pages. */
export const quickHash: Hash = {
  width: 6,
  of(text) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    return (hash >>> 1).toString(36).padStart(6, "0");
  },
};

/** Stands for a list that has overflowed. */
const EVERYTHING = "*";

/** A bounded set of texts, kept as their hashes end to end. */
export class HashList {
  #stored: string;
  #hashes: Set<string> | undefined;

  /** @param whenFull What errs towards holding a call: to forget the oldest texts, or to match every text. */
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

  has(text: string): boolean {
    return this.matchesAll || (this.#stored !== "" && this.#set().has(this.hash.of(text)));
  }

  /** The last texts are the last to be forgotten. */
  add(texts: readonly string[]): void {
    if (texts.length === 0 || this.matchesAll) return;
    const hashes = this.#set();
    // One more than fit, so that an overflow shows without hashing all of a long text.
    for (const text of [...new Set(texts)].slice(-this.most - 1)) {
      const hash = this.hash.of(text);
      if (this.whenFull === "forget") hashes.delete(hash);
      hashes.add(hash);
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
