import { INVISIBLE } from "../characters.js";
import type { Use } from "./use.js";

// Their digits and punctuation too.
const UNSPACED = String.raw`[\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}\p{sc=Lana}\p{sc=Bali}\p{sc=Java}](?<!\p{DI})`;
const WORD_EDGE = String.raw`[\u200b\u2060]`;
const LETTER = String.raw`(?:(?!\p{DI})[\p{L}\p{M}])`;

export const breakUses: readonly Use[] = [
  // Scripts without spaces mark where a line may break, and where it may not.
  { before: UNSPACED, keep: WORD_EDGE, after: `(?!${INVISIBLE}{2})` },
  { before: `(?<!${INVISIBLE})`, keep: WORD_EDGE, after: UNSPACED },
  // A soft hyphen follows a syllable. One after every letter is a disguise.
  { before: `${LETTER}{2}`, keep: String.raw`\u00ad`, after: LETTER },
  // A file's byte order mark.
  { before: "^", keep: String.raw`\ufeff`, after: `(?!${INVISIBLE})` },
];
