import { type Folded, fold } from "@baluster/core";

/** The fold reads one code point at a time, so it cannot see a й that is written as two. */
export const foldWords = (text: string): Folded =>
  fold(text.replace(/[иИ]\u0306/g, "й\u0306"), { letters: true });

/** What a term is filed under. Empty for a term with nothing to match. */
export const keyOf = (term: string): string => foldWords(term).text.trim().replace(/\s+/g, " ");

// The fold gives both cases of a letter one reading, but Ν passes for N and ν for v. It also reads
// the emoji ℹ️ and 1️⃣ as a letter and a digit, which would join the word after them, and it drops
// the Hangul fillers, which many fonts show as a space.
const AMBIGUOUS = "\u20e3νηυμγσωпгьЬшΙІӀℹ\u3164\uffa0";
const AS_LATIN = "•vnuuyownrbbwlll•  ";
const ANY_AMBIGUOUS = new RegExp(`[${AMBIGUOUS}]`, "g");

export const hasLatin = (text: string): boolean => /[a-z]/i.test(text);

/** The text with the other reading of each letter that has two. Offsets stay as they are. */
export function secondReading(text: string): string | undefined {
  if (text.search(ANY_AMBIGUOUS) < 0) return undefined;
  return text.replace(ANY_AMBIGUOUS, (letter) => AS_LATIN.charAt(AMBIGUOUS.indexOf(letter)));
}

/** Stretches of text in which the two readings disagree on where words end. */
export const disputedSpans = (text: string): { start: number; end: number }[] =>
  Array.from(text.matchAll(/[^ \n]+/g))
    .filter(([run]) => /\u20e3|ℹ|\u3164|\uffa0/.test(run))
    .map(({ 0: run, index }) => ({ start: index, end: index + run.length }));

const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);
const isCyrillicOrGreek = (text: string): boolean => !/[^\P{L}\p{sc=Cyrl}\p{sc=Grek}]/u.test(text);

/** Words of two scripts may fold alike only because their capitals look alike, as вот and bot do. */
const differInScript = (term: string, found: string): boolean =>
  isAscii(term)
    ? /[внмтβζημν]/.test(found) && isCyrillicOrGreek(found)
    : /[bhmnt]/.test(found) && isAscii(found) && isCyrillicOrGreek(term);

const VIETNAMESE_SYLLABLE = /^(?=.*[ơưẠ-ỹ])\p{L}{1,7}$/iu;
const marksOf = (text: string): string => text.normalize("NFD").replace(/\P{M}/gu, "");

/** Other marks make another Vietnamese word, as in cặp and cấp. Without any, it may be either. */
const differInTone = (term: string, found: string): boolean =>
  VIETNAMESE_SYLLABLE.test(term.normalize()) &&
  /^[\u0300-\u0303\u0306\u0309\u031b\u0323]{1,3}$/.test(marksOf(found)) &&
  marksOf(found) !== marksOf(term);

/** Whether a word that folds as a term does is another word, and no disguise. */
export const isCoincidence = (term: string, found: string): boolean =>
  differInScript(term, found) || differInTone(term, found);
