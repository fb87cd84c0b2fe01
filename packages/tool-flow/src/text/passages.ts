import { plainTextInSteps, type Steps } from "@baluster/core/toolkit";
import { PHRASE_WORDS, phrasesOf, readWords, type Span } from "./words.js";

/** This many words in a row count as a copy. Fewer turn up again by chance. */
const PASSAGE_WORDS = 4;

/**
 * Shows each run of words to `visit`, until that returns true. The run's `key` has no case or punctuation, and
 * `phrases` gives it in the form in which trusted text is stored.
 */
export function* readPassages(
  written: string,
  visit: (key: string, phrases: () => string[]) => boolean,
): Steps<void> {
  const text = (yield* plainTextInSteps(written))?.text ?? written;
  const words: Span[] = [];
  const bare: string[] = [];
  const phrases = () => phrasesOf(text, words, PHRASE_WORDS);
  yield* readWords(text, (word) => {
    if (words.push(word) > PASSAGE_WORDS) words.shift();
    const letters = text
      .slice(word.start, word.end)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
    if (bare.push(letters) > PASSAGE_WORDS) bare.shift();
    return bare.length === PASSAGE_WORDS && visit(bare.join(" "), phrases);
  });
}
