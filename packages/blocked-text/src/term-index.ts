import { type Steps, withoutPauses } from "@baluster/core/toolkit";
import { disputedSpans } from "./disputed.js";
import { FirstWords } from "./first-words.js";
import { read, waysToRead } from "./readings.js";
import { accentsOf, hasLatin, isCoincidence, keyOf } from "./spelling.js";
import { NONE, ROOT, Trie } from "./trie.js";
import { isInContraction, isSpace, mayEndAt, wordStart } from "./word-edges.js";

export interface Occurrence {
  /** The term's place in the list. */
  readonly term: number;
  readonly start: number;
  readonly end: number;
}

/** Takes what a search finds. It may throw to end the search. */
export type Report<Found> = (found: Found) => void;

type OnMatch = (terms: readonly number[], start: number, end: number) => void;

/** How much folded text is searched in one step. */
const RANGE = 4096;
const MARKS = /\p{M}*/uy;

/** Finds whole terms in folded text, at a cost that does not depend on how many there are. */
export class TermIndex {
  readonly #terms: readonly string[];
  readonly #accents: readonly string[] | undefined;
  readonly #trie: Trie;
  readonly #firstWords: FirstWords;
  readonly #endingAt = new Map<number, number[]>();

  constructor(terms: readonly string[], accents?: "ignore" | "distinguish") {
    const keys = terms.map(keyOf);
    this.#terms = terms;
    this.#accents = accents === "distinguish" ? terms.map(accentsOf) : undefined;
    this.#trie = new Trie(keys.reduce((sum, key) => sum + key.length, 0));
    this.#firstWords = new FirstWords(keys);
    keys.forEach((key, term) => {
      const node = this.#trie.add(key);
      this.#endingAt.set(node, [...(this.#endingAt.get(node) ?? []), term]);
    });
  }

  /** Reports every occurrence, overlapping ones too, in no set order. One may be reported once for each reading. */
  *search(text: string, report: Report<Occurrence>): Steps<void> {
    for (const way of yield* waysToRead(text)) {
      if (way.latin && !hasLatin(text)) continue;
      const { plain, words } = yield* read(text, way);
      yield* this.#scan(words.text, (terms, from, to) => {
        const shown = withMarks(plain.text, words.original(from, to));
        const { start, end } = plain.original(shown.start, shown.end);
        // Only in disguise among Latin letters: по is a word of its own, and not "no".
        if (way.latin && !hasLatin(text.slice(start, end))) return;
        const found = plain.text.slice(shown.start, shown.end);
        for (const term of terms) if (this.#isSpelling(term, found)) report({ term, start, end });
      });
    }
  }

  /**
   * The length of a prefix that can be searched apart from all that follows: it ends between words, and
   * neither in an occurrence nor in what may become one.
   */
  settled(held: string): number {
    const { spans, unfinished } = disputedSpans(held);
    const text = held.slice(0, unfinished);
    let cut = text.length;
    for (const way of withoutPauses(waysToRead(text))) {
      const { plain, words } = withoutPauses(read(text, way));
      const written = (from: number, to: number) => {
        const { start, end } = withMarks(plain.text, words.original(from, to));
        return plain.original(start, to > from ? end : start);
      };
      const closed = words.text.slice(0, wordStart(words.text, words.text.length));
      const open = withoutPauses(this.#scan(closed, (_, start, end) => spans.push(written(start, end))));
      cut = Math.min(cut, written(open, open).start);
    }
    for (const { start, end } of spans.sort((a, b) => b.start - a.start)) {
      // A span at the very end may yet take in a mark.
      if (start < cut && (cut < end || end === held.length)) cut = start;
    }
    return cut;
  }

  #isSpelling(term: number, found: string): boolean {
    const accents = this.#accents?.[term];
    return (
      !isCoincidence(this.#terms[term] ?? "", found) &&
      (accents === undefined || accents === accentsOf(found))
    );
  }

  /** Follows the trie from each place where a term may start. Gives the first that ran out of text. */
  *#scan(text: string, onMatch: OnMatch): Steps<number> {
    let open = text.length;
    for (let from = 0; from < text.length; from += RANGE) {
      if (from > 0) yield;
      for (const start of this.#firstWords.startsIn(text, from, Math.min(text.length, from + RANGE))) {
        if (this.#follow(text, start, onMatch)) open = Math.min(open, start);
      }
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
        if (terms && !isInContraction(text, start, at)) onMatch(terms, start, at);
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
