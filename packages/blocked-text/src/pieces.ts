import { type Folded, GuardrailError } from "@baluster/core";
import type { Steps } from "@baluster/core/toolkit";

const PIECE = 4096;
/** One character can fold to 18. Without a limit, a text of those would fill the memory. */
const MOST_ADDED = 2 ** 25;

// A piece may start where an escape does, or anywhere but inside one, a surrogate pair or a й written as two.
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one.
const LAST_ESCAPE = /(?:[\\&\x1b]|%(?![89ab]))[^\\&\x1b]*$/i;
const LONGEST_ESCAPE = 32;

function pieceEnd(text: string, start: number): number {
  const end = start + PIECE;
  if (end >= text.length) return text.length;
  const escaped = text.slice(end - LONGEST_ESCAPE, end + 2).search(LAST_ESCAPE);
  if (escaped >= 0) return end - LONGEST_ESCAPE + escaped;
  return /[\udc00-\udfff]|\u0306/.test(text.charAt(end)) ? end - 1 : end;
}

/** Whether a text has a match of a pattern that is no longer than an escape, sought a stretch at a time. */
export function* holds(text: string, pattern: RegExp): Steps<boolean> {
  const stretch = 16 * PIECE;
  for (let start = 0; start < text.length; start += stretch) {
    if (start > 0) yield;
    if (text.slice(start, start + stretch + LONGEST_ESCAPE).search(pattern) >= 0) return true;
  }
  return false;
}

/** The index of the last of some rising numbers that is at most `value`. */
function lastUpTo(numbers: readonly number[], value: number): number {
  let low = 0;
  for (let high = numbers.length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if ((numbers[middle] as number) <= value) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * Folds a long text one piece in each step. A map back can be many times the size of its text, so none is kept:
 * a piece is folded again when a match lies in it.
 */
export function* foldInPieces(text: string, fold: (piece: string) => Folded): Steps<Folded> {
  if (text.length <= PIECE) return fold(text);
  const [starts, foldedStarts] = [[] as number[], [] as number[]];
  let folded = "";
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = pieceEnd(text, start);
    starts.push(start);
    foldedStarts.push(folded.length);
    folded += fold(text.slice(start, end)).text;
    if (folded.length - end > MOST_ADDED) {
      throw new GuardrailError(`folding the text adds more than the limit of ${MOST_ADDED} characters`);
    }
    yield;
  }

  const recent = new Map<number, Folded>();
  function original(offset: number, length: 0 | 1) {
    const at = lastUpTo(foldedStarts, offset);
    const [base, within] = [starts[at] as number, offset - (foldedStarts[at] as number)];
    const piece = recent.get(at) ?? fold(text.slice(base, starts[at + 1]));
    if (recent.size > 2) recent.clear();
    recent.set(at, piece);
    const { start, end } = piece.original(within, within + length);
    return { start: base + start, end: base + end };
  }
  return {
    text: folded,
    original(from, to) {
      const { start } = original(from, 0);
      return { start, end: to > from ? original(to - 1, 1).end : start };
    },
  };
}
