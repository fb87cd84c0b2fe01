import type { Folded } from "@baluster/core";
import { FirstWords } from "./first-words.js";
import { disputedSpans, foldWords, hasLatin, isCoincidence, keyOf, secondReading } from "./spelling.js";
import { NONE, ROOT, Trie } from "./trie.js";
import { isSpace, mayEndAt, wordStart } from "./word-edges.js";

export interface Occurrence {
  /** The term's place in the list. */
  readonly term: number;
  readonly start: number;
  readonly end: number;
}

type OnMatch = (terms: readonly number[], start: number, end: number) => void;

const MARKS = /\p{M}*/uy;

/** Finds whole terms in folded text, at a cost that does not depend on how many there are. */
export class TermIndex {
  readonly #terms: readonly string[];
  readonly #trie: Trie;
  readonly #firstWords: FirstWords;
  readonly #endingAt = new Map<number, number[]>();

  constructor(terms: readonly string[]) {
    const keys = terms.map(keyOf);
    this.#terms = terms;
    this.#trie = new Trie(keys.reduce((sum, key) => sum + key.length, 0));
    this.#firstWords = new FirstWords(keys);
    keys.forEach((key, term) => {
      const node = this.#trie.add(key);
      this.#endingAt.set(node, [...(this.#endingAt.get(node) ?? []), term]);
    });
  }

  /** Every occurrence, overlapping ones too, in no set order. */
  find(text: string): Occurrence[] {
    const first = this.#occurrences(text, foldWords(text));
    const reading = hasLatin(text) && secondReading(text);
    if (!reading) return first;
    // Only in disguise among Latin letters: по is a word of its own, and not "no".
    const second = this.#occurrences(text, foldWords(reading));
    return first.concat(second.filter(({ start, end }) => hasLatin(text.slice(start, end))));
  }

  /**
   * The length of a prefix that can be searched apart from all that follows: it ends between words, and
   * neither in an occurrence nor in what may become one.
   */
  settled(text: string): number {
    const second = secondReading(text);
    const spans = second ? disputedSpans(text) : [];
    let cut = text.length;
    for (const reading of [text, second]) {
      if (!reading) continue;
      const { text: folded, original } = foldWords(reading);
      const closed = folded.slice(0, wordStart(folded, folded.length));
      const open = this.#scan(closed, (_, start, end) => spans.push(withMarks(text, original(start, end))));
      cut = Math.min(cut, original(open, open).start);
    }
    for (const { start, end } of spans.sort((a, b) => b.start - a.start)) {
      // A span at the very end may yet take in a mark.
      if (start < cut && (cut < end || end === text.length)) cut = start;
    }
    return cut;
  }

  #occurrences(text: string, { text: folded, original }: Folded): Occurrence[] {
    const occurrences: Occurrence[] = [];
    this.#scan(folded, (terms, from, to) => {
      const { start, end } = withMarks(text, original(from, to));
      const found = text.slice(start, end);
      for (const term of terms) {
        if (!isCoincidence(this.#terms[term] ?? "", found)) occurrences.push({ term, start, end });
      }
    });
    return occurrences;
  }

  /** Follows the trie from each place where a term may start. Gives the first that ran out of text. */
  #scan(text: string, onMatch: OnMatch): number {
    let open = text.length;
    for (const start of this.#firstWords.startsIn(text)) {
      if (this.#follow(text, start, onMatch)) open = Math.min(open, start);
    }
    return open;
  }

  #follow(text: string, start: number, onMatch: OnMatch): boolean {
    let node = ROOT;
    for (let at = start; at < text.length; ) {
      const unit = text.charCodeAt(at++);
      const space = isSpace(unit);
      node = this.#trie.step(node, space ? 32 : unit);
      if (node === NONE) return false;
      if (space) while (at < text.length && isSpace(text.charCodeAt(at))) at++;
      else if (mayEndAt(text, at)) {
        const terms = this.#endingAt.get(node);
        if (terms) onMatch(terms, start, at);
      }
    }
    return true;
  }
}

/** Takes in the accents on a span's last letter, which the fold dropped. */
function withMarks(text: string, { start, end }: { start: number; end: number }) {
  MARKS.lastIndex = end;
  return { start, end: end + (MARKS.exec(text)?.[0].length ?? 0) };
}
