import { plainText } from "@baluster/core/toolkit";
import { PHRASE_WORDS, phrasesOf, wordsOf } from "./words.js";

/** So many words in a row are taken for a copy. Fewer recur by chance. */
const PASSAGE_WORDS = 4;

export interface Passages {
  /** Each run of words, without case or punctuation. */
  readonly keys: readonly string[];
  /** The phrases that make up one of them, as trusted text is known by. */
  phrasesAt(index: number): string[];
}

export function passagesOf(written: string): Passages {
  const text = plainText(written)?.text ?? written;
  const words = wordsOf(text);
  const bare = phrasesOf(text, words, 1).map((word) => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
  return {
    keys: bare.slice(PASSAGE_WORDS - 1).map((_, at) => bare.slice(at, at + PASSAGE_WORDS).join(" ")),
    phrasesAt: (index) => phrasesOf(text, words.slice(index, index + PASSAGE_WORDS), PHRASE_WORDS),
  };
}
