import { joins } from "./word-edges.js";

const BITS_PER_KEY = 32;

/** Calls `visit` with the start and hash of each word, and of each unit outside a word but a space. */
function eachWord(text: string, visit: (start: number, hash: number) => void): void {
  for (let at = 0; at < text.length; ) {
    const start = at++;
    let hash = text.charCodeAt(start);
    if (hash === 32) continue;
    if (joins(text, start)) {
      while (at < text.length && joins(text, at)) hash = (Math.imul(hash, 31) + text.charCodeAt(at++)) | 0;
    }
    visit(start, hash);
  }
}

/** A Bloom filter of the terms' first words. It rules out most of a text without a step in the trie. */
export class FirstWords {
  readonly #bits: Int32Array;
  readonly #shift: number;

  constructor(keys: readonly string[]) {
    const size = Math.ceil(Math.log2((keys.length + 8) * BITS_PER_KEY));
    this.#bits = new Int32Array(1 << (size - 5));
    this.#shift = 32 - size;
    for (const key of keys) {
      eachWord(key, (start, hash) => {
        const bit = this.#bitOf(hash);
        if (start === 0) this.#bits[bit >> 5] = (this.#bits[bit >> 5] ?? 0) | (1 << bit);
      });
    }
  }

  /** Visits every offset in folded text where a term starts, and a few where none does. */
  eachStart(text: string, visit: (start: number) => void): void {
    eachWord(text, (start, hash) => {
      const bit = this.#bitOf(hash);
      if ((this.#bits[bit >> 5] ?? 0) & (1 << bit)) visit(start);
    });
  }

  #bitOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.#shift;
  }
}
