import { type Steps, shouldYield } from "@baluster/core/toolkit";

/** A half-open span of a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Scripts that put no space between words. Each of their characters counts as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const SEPARATORS = String.raw`\s"<>()[\]{},;|\x60“”„«»—–、。，：；！？（）「」`;

// Dots, slashes, hyphens and apostrophes stay within a word, so that no part of an address is a word of its own.
const WORD = new RegExp(
  String.raw`https?://[^\s"<>\x60“”\]、。，]+|[${UNSPACED}]|\d{1,3}(?:,\d{3}){1,6}(?![\w@])[.\d]*|[^${SEPARATORS}${UNSPACED}]+`,
  "giu",
);

const OPENING = "'‘*";
const CLOSING = ".,;:!?'’*)}…";

/** A span without the punctuation that ends a sentence or closes a quote. */
export function withoutClosing(text: string, { start, end }: Span): Span {
  while (end > start && CLOSING.includes(text.charAt(end - 1))) end--;
  return { start, end };
}

/** The word in a match of `WORD`. Undefined if the match is only punctuation. */
function wordAt(text: string, { 0: written, index }: RegExpExecArray): Span | undefined {
  let { start, end } = withoutClosing(text, { start: index, end: index + written.length });
  while (start < end && OPENING.includes(text.charAt(start))) start++;
  return /[\p{L}\p{N}]/u.test(text.slice(start, end)) ? { start, end } : undefined;
}

/** The words of a short text. */
export const wordsOf = (text: string): Span[] =>
  Array.from(text.matchAll(WORD)).flatMap((match) => wordAt(text, match) ?? []);

export const wordTexts = (text: string): string[] =>
  wordsOf(text).map(({ start, end }) => text.slice(start, end));

/** Shows each match to `visit`, until that returns true. */
export function* readMatches(
  text: string,
  pattern: RegExp,
  visit: (match: RegExpExecArray) => unknown,
): Steps<void> {
  for (const match of text.matchAll(pattern)) {
    if (visit(match) === true) return;
    if (shouldYield(match[0].length)) yield;
  }
}

/** Shows each word of a text of any length to `visit`, until that returns true. */
export const readWords = (text: string, visit: (word: Span) => unknown): Steps<void> =>
  readMatches(text, WORD, (match) => {
    const word = wordAt(text, match);
    return word && visit(word);
  });

/** Each run of `length` words, as it is written. */
export const phrasesOf = (text: string, words: readonly Span[], length: number): string[] =>
  words.slice(length - 1).map(({ end }, at) => text.slice(words[at]?.start, end));

/** A longer phrase is stored, and looked up, as all its runs of this many words. */
export const PHRASE_WORDS = 3;

/** Whether a word could be an address, an account or an id, and is unlikely to turn up by chance. */
export const isIdentifier = (word: string): boolean => word.length >= 6 && /[\d@]|\w[./]\w/.test(word);

/** The runs of letters and digits, without regard to case or width. */
export const piecesOf = (text: string): string[] =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
