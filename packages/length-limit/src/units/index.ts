import { bytes } from "./bytes.js";
import { codePoints } from "./code-points.js";
import { graphemes } from "./graphemes.js";
import { words } from "./words.js";

export const UNITS = {
  codePoints,
  graphemes,
  words,
  bytes,
} as const;

/** A built-in unit in which `lengthLimit` can count text. */
export type LengthUnit = keyof typeof UNITS;
