import type { Table } from "./table.js";
import { describe, type Word } from "./word.js";

const SLOTS = 2 ** 15;

/** Digits read as 9, but for a leading 0, 1 or 2, which tells a year or a code from a count. */
const unitOf = (code: number, isFirst: boolean): number =>
  code >= (isFirst ? 51 : 48) && code < 57 ? 57 : code;

function isSpelled({ spelling }: Word, text: string, start: number, end: number): boolean {
  if (spelling.length !== end - start) return false;
  for (let at = start; at < end; at++) {
    if (spelling.charCodeAt(at - start) !== unitOf(text.charCodeAt(at), at === start)) return false;
  }
  return true;
}

/** Describes words, and remembers a fixed number of them. A hit is compared letter by letter. */
export class Vocabulary {
  private readonly slots = new Array<Word | undefined>(SLOTS).fill(undefined);

  constructor(private readonly lexicon: Table) {}

  word(text: string, start = 0, end = text.length): Word {
    let hash = 0;
    for (let at = start; at < end; at++) {
      hash = Math.imul(hash + unitOf(text.charCodeAt(at), at === start), 0x9e3779b1);
    }
    const slot = hash >>> 17;
    const known = this.slots[slot];
    if (known && isSpelled(known, text, start, end)) return known;

    // A copy, since a slice would keep the whole text alive.
    const units: number[] = [];
    for (let at = start; at < end; at++) units.push(unitOf(text.charCodeAt(at), at === start));
    const word = describe(String.fromCharCode.apply(null, units), this.lexicon);
    this.slots[slot] = word;
    return word;
  }
}
