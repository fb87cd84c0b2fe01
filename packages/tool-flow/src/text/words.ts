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

/** A span less the punctuation that ends a sentence or closes a quote. */
export function withoutClosing(text: string, { start, end }: Span): Span {
  while (end > start && CLOSING.includes(text.charAt(end - 1))) end--;
  return { start, end };
}

export function wordsOf(text: string): Span[] {
  const words: Span[] = [];
  for (const { 0: written, index } of text.matchAll(WORD)) {
    let { start, end } = withoutClosing(text, { start: index, end: index + written.length });
    while (start < end && OPENING.includes(text.charAt(start))) start++;
    if (/[\p{L}\p{N}]/u.test(text.slice(start, end))) words.push({ start, end });
  }
  return words;
}

export const wordTexts = (text: string): string[] =>
  wordsOf(text).map(({ start, end }) => text.slice(start, end));

/** Each run of so many words, as it is written. */
export const phrasesOf = (text: string, words: readonly Span[], length: number): string[] =>
  words.slice(length - 1).map(({ end }, at) => text.slice(words[at]?.start, end));

/** Longer phrases are known by their runs of this many words. */
export const PHRASE_WORDS = 3;

/** Whether a word could be an address, an account or an id, and is unlikely to turn up by chance. */
export const isIdentifier = (word: string): boolean => word.length >= 6 && /[\d@]|\w[./]\w/.test(word);

/** The runs of letters and digits, without regard to case or width. */
export const piecesOf = (text: string): string[] =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
