// Not Intl.Segmenter, which takes quadratic time on Node 20, and whose rules differ from runtime to runtime.
import { countGraphemes } from "unicode-segmenter/grapheme";
import type { Unit } from "./unit.js";

export const graphemes: Unit = { label: "graphemes", count: (text) => countGraphemes(text) };
