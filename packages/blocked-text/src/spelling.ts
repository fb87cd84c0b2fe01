import { type Folded, fold } from "@baluster/core";

/** The fold reads one code point at a time, so it cannot see a й that is written as two. */
export const foldWords = (text: string): Folded =>
  fold(text.replace(/[иИ]\u0306/g, "й\u0306"), { letters: true });

/** What a term is filed under. Empty for a term with nothing to match. */
export const keyOf = (term: string): string => foldWords(term).text.trim().replace(/\s+/g, " ");

// The fold gives both cases of a letter one reading, but Ν passes for N and ν for v.
const AMBIGUOUS = "νηυμγσωпгьЬшΙІӀ";
const AS_LATIN = "vnuuyownrbbwlll";
const ANY_AMBIGUOUS = new RegExp(`[${AMBIGUOUS}]`, "g");

export const hasLatin = (text: string): boolean => /[a-z]/i.test(text);

/** The text with the other reading of each letter that has two. Offsets stay as they are. */
export function secondReading(text: string): string | undefined {
  if (text.search(ANY_AMBIGUOUS) < 0 || !hasLatin(text)) return undefined;
  return text.replace(ANY_AMBIGUOUS, (letter) => AS_LATIN.charAt(AMBIGUOUS.indexOf(letter)));
}

const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);
const isCyrillicOrGreek = (text: string): boolean => !/[^\P{L}\p{sc=Cyrl}\p{sc=Grek}]/u.test(text);

/** Whether words of two scripts fold alike only because their capitals look alike, as вот and bot do. */
export const isCoincidence = (term: string, found: string): boolean =>
  isAscii(term)
    ? /[внмтβζημν]/.test(found) && isCyrillicOrGreek(found)
    : /[bhmnt]/.test(found) && isAscii(found) && isCyrillicOrGreek(term);
