import { INVISIBLE, letterOf } from "../characters.js";
import type { Use } from "./use.js";

const CURSIVE = "Arab Syrc Mong Nkoo Mand Adlm Rohg Phag";
const INDIC =
  "Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mtei Sylo Saur Limb Lepc Newa Tirh Cakm Gran Brah";
const SOUTH_EAST_ASIAN = "Tibt Mymr Khmr Lana Bali Java Sund Bugi Batk Cham";
const SHAPED = letterOf(`${CURSIVE} ${INDIC} ${SOUTH_EAST_ASIAN} Hebr Tfng`);

const JOINER = String.raw`[\u200c\u200d]`;
const NO_RUN = String.raw`(?![\u200b-\u200d\u2060-\u2064\ufeff]{2})`;

export const joinerUses: readonly Use[] = [
  // Also at the end of a word, as in Malayalam's chillu letters.
  { before: SHAPED, keep: JOINER, after: NO_RUN },
  // Indic keyboards write both after a virama.
  {
    before: String.raw`${letterOf(INDIC)}(?<=\p{M})\u200d`,
    keep: String.raw`\u200c`,
    after: `(?!${INVISIBLE})`,
  },
  // A Persian suffix on a number or a Latin word.
  { before: `(?<!${INVISIBLE})`, keep: JOINER, after: SHAPED },
  // The grapheme joiner keeps two vowel points in order.
  { before: letterOf("Hebr Arab"), keep: String.raw`\u034f`, after: letterOf("Hebr Arab") },
  {
    before: String.raw`${letterOf("Mong")}[\u180b-\u180d]?`,
    keep: String.raw`\u180e`,
    after: letterOf("Mong"),
  },
  // Fillers stand for the missing half of a Hangul syllable.
  { keep: String.raw`\u115f`, after: String.raw`[\u1161-\u11a7]` },
  { before: String.raw`[\u1100-\u115e]`, keep: String.raw`\u1160` },
];
