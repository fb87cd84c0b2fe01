// https://www.unicode.org/reports/tr51/#Definitions
import type { Use } from "./use.js";

const PICTURE = String.raw`\p{Extended_Pictographic}`;
const STYLE = String.raw`[\ufe0e\ufe0f]`;

const asTags = (code: string): string =>
  String.fromCodePoint(...Array.from(code, (letter) => 0xe0000 + letter.charCodeAt(0)), 0xe007f);

export const emojiUses: readonly Use[] = [
  { before: String.raw`${PICTURE}|[^\P{Emoji}0-9#*]`, keep: STYLE },
  { before: "[0-9#*]", keep: STYLE, after: String.raw`\u20e3` },
  { before: String.raw`${PICTURE}\p{Emoji_Modifier}?\ufe0f?`, keep: String.raw`\u200d`, after: PICTURE },
  // Only the recommended flags. With any code that is well formed, a row of black flags could spell a sentence.
  { before: "🏴", keep: ["gbeng", "gbsct", "gbwls"].map(asTags).join("|"), first: String.raw`\u{e0067}` },
];
