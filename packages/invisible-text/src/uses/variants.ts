// https://www.unicode.org/Public/UCD/latest/ucd/StandardizedVariants.txt and https://www.unicode.org/ivd/
import { letterOf } from "../characters.js";
import type { Use } from "./use.js";

const MATHEMATICAL = String.raw`[\u2200-\u22ff\u2a00-\u2aff\u210b-\u2133\u{1d49c}-\u{1d4b5}]`;
const EAST_ASIAN_PUNCTUATION = "[、。！，．：；？０‘’“”]";

export const variantUses: readonly Use[] = [
  // Only the selectors that the registry has reached. All 256 would hide a byte behind each ideograph.
  { before: String.raw`\p{Ideographic}`, keep: String.raw`[\ufe00-\ufe02\u{e0100}-\u{e011f}]` },
  { before: `${MATHEMATICAL}|${EAST_ASIAN_PUNCTUATION}`, keep: String.raw`[\ufe00-\ufe02]` },
  { before: letterOf("Mymr Phag Mani Egyp"), keep: String.raw`[\ufe00-\ufe06]` },
  { before: letterOf("Mong"), keep: String.raw`[\u180b-\u180d\u180f]` },
];
