import { splitGraphemes } from "unicode-segmenter/grapheme";
import { type Cutter, type Measure, WAIT } from "./measure.js";
import type { Unit } from "./units/unit.js";

/** A grapheme longer than this is read again only when it has grown by a quarter, to keep the cost linear. */
const LONG_GRAPHEME = 64;

function unitCutter({ count }: Unit, limit: number): Cutter {
  let used = 0;
  let before = "";
  let readAt = 0;
  return (held, last) => {
    if (!last && held.length < readAt) return WAIT;
    let keep = 0;
    for (const grapheme of splitGraphemes(held)) {
      const total = used + count(grapheme, before);
      if (total > limit) return { keep, over: true };
      // The next chunk may add to the last grapheme.
      if (!last && keep + grapheme.length === held.length) break;
      used = total;
      before = grapheme;
      keep += grapheme.length;
    }
    const rest = held.length - keep;
    readAt = rest > LONG_GRAPHEME ? rest * 1.25 : 0;
    return { keep, over: false };
  };
}

/** Measures in a built-in unit. Its counts add up, so each grapheme needs to be counted only once. */
export const unitMeasure = (unit: Unit): Measure => ({
  label: unit.label,
  count: (text) => unit.count(text, ""),
  cutter: (limit) => unitCutter(unit, limit),
});
