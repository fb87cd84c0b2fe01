import { type Folded, fold } from "@baluster/core";

/** Folds a text for matching words. `fold` reads one code point at a time, so a й written as two is joined first. */
export const foldWords = (text: string): Folded =>
  fold(text.replace(/[иИ]\u0306/g, "й\u0306"), { letters: true });

/** A term in the folded form in which it is looked up. Empty for a term with nothing to match. */
export const keyOf = (term: string): string => foldWords(term).text.trim().replace(/\s+/g, " ");

// The fold gives both cases of a letter one reading, but Ν passes for N and ν for v. It also reads
// the emoji ℹ️ and 1️⃣ as a letter and a digit, which would join the word after them, and it drops
// the Hangul fillers, which many fonts show as a space.
const AMBIGUOUS = "\u20e3νηυμγσωпгьЬшΙІӀℹ\u3164\uffa0";
const AS_LATIN = "•vnuuyownrbbwlll•  ";
export const ANY_AMBIGUOUS = new RegExp(`[${AMBIGUOUS}]`, "g");

export const hasLatin = (text: string): boolean => /[a-z]/i.test(text);

/** The text with the other reading of each letter that has two. Offsets stay as they are. */
export const asLatin = (text: string): string =>
  text.replace(ANY_AMBIGUOUS, (letter) => AS_LATIN.charAt(AMBIGUOUS.indexOf(letter)));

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

// Accents, and the letters with a stroke that Unicode does not take apart. Not underlines or strike-through.
const ACCENT = /([\u0300-\u0315\u031b\u0323-\u0328øłđħŧ])/;

/** A word's accents and the letters that they stand on, as text that is equal for words with the same accents. */
export const accentsOf = (word: string): string =>
  word
    .normalize("NFKD")
    .toLowerCase()
    // İ is the capital of a plain i.
    .replaceAll("i\u0307", "i")
    .split(ACCENT)
    .map((part, at) => (at % 2 === 1 ? part : keyOf(part).replaceAll(" ", "").length))
    .join();
