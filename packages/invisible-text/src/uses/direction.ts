// https://www.unicode.org/reports/tr9/#Directional_Formatting_Characters. An override has no use here.
import { INVISIBLE } from "../characters.js";
import type { Use } from "./use.js";

/** Whole blocks, so that the digits and signs of a formatted number count too. */
const RIGHT_TO_LEFT = String.raw`[\u05d0-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e900}-\u{1e95f}]`;
const MARK = String.raw`[\u200e\u200f\u061c]`;
const NEAR = String.raw`[^\n]{0,40}`;
const NONE_BEFORE = `(?<!${INVISIBLE}{2})`;
const NONE_AFTER = `(?!${INVISIBLE}{2})`;

const INSIDE = String.raw`[^\n\r\u202a-\u202e\u2066-\u2069]`;
const PHRASE = `${INSIDE}{1,80}`;
const RIGHT_TO_LEFT_PHRASE = String.raw`(?:(?![\p{LC}])${INSIDE}){0,8}${RIGHT_TO_LEFT}(?:(?![\p{LC}])${INSIDE}){0,80}`;
const AFTER_RIGHT_TO_LEFT = String.raw`${RIGHT_TO_LEFT}\P{L}{0,8}`;

/** A pair stays if it closes soon, with no other inside, and holds or follows right-to-left text. */
const pair = (open: string, close: string): Use[] => [
  { keep: open, after: RIGHT_TO_LEFT_PHRASE + close, far: true },
  { before: open + RIGHT_TO_LEFT_PHRASE, keep: close },
  { before: AFTER_RIGHT_TO_LEFT, keep: open, after: PHRASE + close, far: true },
  { before: AFTER_RIGHT_TO_LEFT + open + PHRASE, keep: close },
];

export const directionUses: readonly Use[] = [
  { before: RIGHT_TO_LEFT + NEAR + NONE_BEFORE, keep: MARK, after: NONE_AFTER },
  { before: NONE_BEFORE, keep: MARK, after: NONE_AFTER + NEAR + RIGHT_TO_LEFT, far: true },
  ...pair(String.raw`[\u2066-\u2068]`, String.raw`\u2069`),
  ...pair(String.raw`[\u202a\u202b]`, String.raw`\u202c`),
];
