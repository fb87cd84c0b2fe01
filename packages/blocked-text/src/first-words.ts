import { joins } from "./word-edges.js";

const BITS_PER_KEY = 128;

const extend = (hash: number, unit: number): number => (Math.imul(hash, 31) + unit) | 0;

/** The hash of a key's first word, or of its first unit if it starts with no word. */
function firstHash(key: string): number {
  let hash = key.charCodeAt(0);
  if (!joins(key, 0)) return hash;
  for (let at = 1; at < key.length && joins(key, at); at++) hash = extend(hash, key.charCodeAt(at));
  return hash;
}

/** A Bloom filter of the terms' first words. It rules out most of a text without a step in the trie. */
export class FirstWords {
  readonly #bits: Int32Array;
  readonly #shift: number;
  #longest = 0;

  constructor(keys: readonly string[]) {
    const size = Math.ceil(Math.log2((keys.length + 8) * BITS_PER_KEY));
    this.#bits = new Int32Array(1 << (size - 5));
    this.#shift = 32 - size;
    for (const key of keys) {
      this.#longest = Math.max(this.#longest, key.length);
      const bit = this.#bitOf(firstHash(key));
      this.#bits[bit >> 5] = (this.#bits[bit >> 5] ?? 0) | (1 << bit);
    }
  }

  /** Every offset in a range of folded text where a term starts, and a few where none does. */
  startsIn(text: string, from: number, to: number): number[] {
    const starts: number[] = [];
    // A word that runs on further than this is longer than any term.
    const length = Math.min(text.length, to + this.#longest + 1);
    let start = from;
    // A word belongs to the range that it starts in.
    while (start > 0 && start < to && joins(text, start - 1) && joins(text, start)) start++;
    let hash = 0;
    for (let at = start; at < length && start < to; at++) {
      const unit = text.charCodeAt(at);
      // This loop is most of the guard's cost, so a to z and the space skip the look-up.
      if ((unit >= 97 && unit <= 122) || (unit !== 32 && joins(text, at))) {
        hash = extend(hash, unit);
        continue;
      }
      if (start < at && this.#has(hash)) starts.push(start);
      if (unit !== 32 && at < to && this.#has(unit)) starts.push(at);
      start = at + 1;
      hash = 0;
    }
    if (start < to && this.#has(hash)) starts.push(start);
    return starts;
  }

  #has(hash: number): boolean {
    const bit = this.#bitOf(hash);
    return ((this.#bits[bit >> 5] ?? 0) & (1 << bit)) !== 0;
  }

  #bitOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.#shift;
  }
}
