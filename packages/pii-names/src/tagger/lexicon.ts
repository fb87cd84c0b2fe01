import type { Table } from "./table.js";

/** Small closed classes of words. A word has at most one. */
export const KINDS = [
  "none",
  "title",
  "particle",
  "street",
  "unit",
  "brand",
  "organisation",
  "date",
  "relation",
  "technical",
  "function",
  "region",
  "speech",
  "personal",
  "nationality",
  "name",
] as const;

/** What the lists say of a word. Each number runs from 0 (not listed) to 3 (very common). */
export interface Entry {
  given: number;
  family: number;
  /** 1 for a town, 2 for a state or country. */
  place: number;
  /** How common it is in lower case. */
  common: number;
  /** 1 if mostly written in lower case, 2 if both ways, 3 if mostly with a capital. */
  capital: number;
  /** An index into `KINDS`. */
  kind: number;
  /** 1 if the word has weights of its own. Rare words are judged by their lists and affixes alone. */
  own: number;
  /** 1 if it is far commoner in manuals than in talk. */
  jargon: number;
}

export const ENTRY_BYTES = 2;

const STROKED: Record<string, string> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ı: "i",
  ß: "ss",
  æ: "ae",
  "’": "'",
};

/** Lower case without accents, as the lexicon lists words. */
export function bare(word: string): string {
  const lower = word.toLowerCase();
  if (!/[^ -~]/.test(lower)) return lower;
  return lower.normalize("NFD").replace(/[\p{M}øłđðıßæ’]/gu, (letter) => STROKED[letter] ?? "");
}

export const entryBytes = ({ given, family, place, common, capital, kind, own, jargon }: Entry): number[] => [
  given | (family << 2) | (place << 4) | (common << 6),
  capital | (kind << 2) | (own << 6) | (jargon << 7),
];

/** `key` is the hash of the bare word. */
export function lookUp(lexicon: Table, key: number): Entry {
  const row = lexicon.find(key);
  const low = row < 0 ? 0 : (lexicon.bytes[row] ?? 0);
  const high = row < 0 ? 0 : (lexicon.bytes[row + 1] ?? 0);
  return {
    given: low & 3,
    family: (low >> 2) & 3,
    place: (low >> 4) & 3,
    common: (low >> 6) & 3,
    capital: high & 3,
    kind: (high >> 2) & 15,
    own: (high >> 6) & 1,
    jargon: (high >> 7) & 1,
  };
}
