import { countMatches, type Unit } from "./unit.js";

// Chinese and Japanese have no spaces, so each of their characters counts, as in a word processor.
const UNSPACED = String.raw`\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}`;
const THEIR_PUNCTUATION = "、。「」『』（），：；！？";

const AFTER_UNSPACED = String.raw`(?<=[${UNSPACED}${THEIR_PUNCTUATION}])[\p{LC}\p{Lo}\p{N}]`;
const WORD_START = new RegExp(String.raw`(?<!\S)\S|[${UNSPACED}]|${AFTER_UNSPACED}`, "gu");

export const words: Unit = {
  label: "words",
  count: (text, before) => countMatches(WORD_START, text, before),
};
