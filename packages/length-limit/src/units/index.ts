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

export type LengthUnit = keyof typeof UNITS;
