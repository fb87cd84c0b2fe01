import { type Steps, shouldYield } from "@baluster/core/toolkit";
import { splitGraphemes } from "unicode-segmenter/grapheme";
import { type Cutter, type Measure, WAIT } from "./measure.js";
import type { Unit } from "./units/unit.js";

/** A grapheme longer than this is read again only when it has grown by a quarter, to keep the cost linear. */
const LONG_GRAPHEME = 64;
/** How many characters are read between two chances to pause. */
const STEP = 8192;
const PLAIN = String.raw`\p{LC}\p{N}\p{P}\p{Zs}\u200b\u4e00-\u9fff`;
/** A place between two graphemes, whatever came earlier. */
const SURE_BREAK = new RegExp(`(?<=[${PLAIN}\\p{M}])[${PLAIN}]`, "u");

/** The end of a grapheme, about one step after the start of another. */
function pieceEnd(text: string, start: number): number {
  const from = start + STEP;
  if (from >= text.length) return text.length;
  const sure = text.slice(from, from + 256).search(SURE_BREAK);
  if (sure >= 0) return from + sure;
  let end = start;
  for (const { length } of splitGraphemes(text.slice(start))) {
    end += length;
    if (end >= from) break;
  }
  return end;
}

function* countInSteps({ count }: Unit, text: string): Steps<number> {
  let total = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = pieceEnd(text, start);
    total += count(text.slice(start, end), text.slice(Math.max(0, start - 2), start));
    if (shouldYield(end - start)) yield;
  }
  return total;
}

function unitCutter({ count }: Unit, limit: number): Cutter {
  let used = 0;
  let before = "";
  let readAt = 0;
  return function* (held, last) {
    if (!last && held.length < readAt) return WAIT;
    let keep = 0;
    let pauseAt = STEP;
    for (const grapheme of splitGraphemes(held)) {
      const total = used + count(grapheme, before);
      if (total > limit) return { keep, over: true };
      // The next chunk may add to the last grapheme.
      if (!last && keep + grapheme.length === held.length) break;
      used = total;
      before = grapheme;
      keep += grapheme.length;
      if (keep < pauseAt) continue;
      pauseAt = keep + STEP;
      yield;
    }
    const rest = held.length - keep;
    readAt = rest > LONG_GRAPHEME ? rest * 1.25 : 0;
    return { keep, over: false };
  };
}

/** Measures in a built-in unit. Its counts add up, so each grapheme needs to be counted only once. */
export const unitMeasure = (unit: Unit): Measure => ({
  label: unit.label,
  count: (text) => countInSteps(unit, text),
  cutter: (limit) => unitCutter(unit, limit),
});
