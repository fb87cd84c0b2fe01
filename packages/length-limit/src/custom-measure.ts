import { invalid, shouldYield } from "@baluster/core/toolkit";
import { graphemeSegments } from "unicode-segmenter/grapheme";
import { type Cutter, type Measure, WAIT } from "./measure.js";

type Count = (text: string) => number;

const SHORTEST_STEP = 16;

/** The distance to the next checkpoint. It grows with the text, so recounting the text at each one stays linear. */
const stepAfter = (length: number): number => Math.max(SHORTEST_STEP, length >> 3);

/** The length of a prefix of whole graphemes that fits, where one more grapheme would not. */
function bisect(text: string, fits: (prefix: string) => boolean): number {
  const starts = Array.from(graphemeSegments(text), ({ index }) => index);
  let low = 0;
  for (let high = starts.length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if (fits(text.slice(0, starts[middle]))) low = middle;
    else high = middle;
  }
  return starts[low] ?? 0;
}

/** Counts all the text so far at checkpoints, which depend on the text alone and not on its chunks. */
function checkpointCutter(count: Count, limit: number): Cutter {
  let kept = "";
  let readAt = 0;
  return function* (held, last) {
    if (!last && held.length < readAt) return WAIT;
    const fits = (more: string) => count(kept + more) <= limit;
    let keep = 0;
    let checkpoint = stepAfter(kept.length);
    let misses = 0;
    const cutBefore = (end: number) => ({
      keep: keep + bisect(held.slice(keep, end), (more) => fits(held.slice(0, keep) + more)),
      over: true,
    });
    for (const { index } of graphemeSegments(held)) {
      if (shouldYield()) yield;
      if (index < checkpoint) continue;
      if (fits(held.slice(0, index))) [keep, misses] = [index, 0];
      // Half a word may take more tokens than all of it, so cut only after two checkpoints in a row are over the limit.
      else if (++misses === 2) return cutBefore(index);
      checkpoint = index + stepAfter(kept.length + index);
    }
    if (last) return fits(held) ? { keep: held.length, over: false } : cutBefore(held.length);
    kept += held.slice(0, keep);
    readAt = Math.max(checkpoint - keep + 1, (held.length - keep) * 1.25);
    return { keep, over: false };
  };
}

/** Measures with the caller's `count`, such as a tokenizer. The counts of a text's parts may not add up to its own. */
export function customMeasure(given: Count): Measure {
  function count(text: string): number {
    if (text === "") return 0;
    const length = given(text);
    if (typeof length === "number" && length >= 0) return length;
    throw invalid('option "count" must return a number, 0 or more, and not a promise');
  }
  return {
    label: "units",
    *count(text) {
      if (shouldYield(text.length)) yield;
      return count(text);
    },
    cutter: (limit) => checkpointCutter(count, limit),
  };
}
