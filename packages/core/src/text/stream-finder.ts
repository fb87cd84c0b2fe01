import { invalid } from "../contract/error.js";
import type { Finding, MaybePromise } from "../contract/values.js";
import { checkedFindings, mergeFindings, shifted } from "./findings.js";
import { splitsPair } from "./segments.js";

/** What a finder has made of a stream so far. Offsets count from the start of the stream. */
export interface Progress {
  /** Those that it has not given before. */
  readonly findings: readonly Finding[];
  /** No later finding starts before this offset. */
  readonly settled: number;
}

/** Finds in one stream, and may remember what has gone by. `last` is true on the final call. */
export type StreamFinder = (chunk: string, last: boolean) => MaybePromise<Progress>;

/** How a `find` that remembers nothing reads a stream. */
export interface Settling {
  /**
   * The length of the prefix whose findings no later text can change. It is given the held text with up
   * to `lookbehind` units of released text before it.
   */
  readonly settled: (text: string) => number;
  /** How much text before a finding `find` needs, in UTF-16 units. Default: none. */
  readonly lookbehind?: number;
}

/** Past this much held text, `settled` is asked only when that has grown by a quarter. */
const SHORT_HOLD = 64;

/** Shows `find` the end of a stream as it grows, with the offset at which that window starts. */
export function windowFinder(
  { settled, lookbehind = 0 }: Settling,
  find: (window: string, offset: number) => readonly Finding[],
): (chunk: string, last: boolean) => Progress {
  const spare = lookbehind + 64;
  let earlier = "";
  let behind = "";
  let held = "";
  let done = 0;
  let askAt = 0;

  const findFrom = (text: string, offset: number) =>
    checkedFindings(text, find(text, offset)).map((finding) => shifted(finding, offset));

  /** A finding that starts in the lookbehind had too little text before it, so search again with more. */
  function findIn(window: string, offset: number): Finding[] {
    const found = findFrom(window, offset);
    if (!found.some(({ start, end }) => start < done && end > done)) return found;
    const before = earlier.slice(-spare);
    return findFrom(before + window, offset - before.length);
  }

  function advance(window: string, cut: number): void {
    const keepFrom = Math.max(0, cut - lookbehind - Number(splitsPair(window, cut - lookbehind)));
    done += cut - behind.length;
    earlier = (earlier.length > 2 * spare ? earlier.slice(-spare) : earlier) + window.slice(0, keepFrom);
    behind = window.slice(keepFrom, cut);
    held = window.slice(cut);
    askAt = held.length > SHORT_HOLD ? held.length * 1.25 : 0;
  }

  return (chunk, last) => {
    held += chunk;
    if (!last && (!chunk || held.length < askAt)) return { findings: [], settled: done };
    const window = behind + held;
    const limit = last ? window.length : settled(window);
    if (!Number.isInteger(limit) || limit > window.length) {
      throw invalid("settled must return a length within the text");
    }
    const from = done;
    const offset = from - behind.length;
    let cut = Math.max(from, offset + limit - Number(splitsPair(window, limit)));
    let findings = cut > from ? findIn(window, offset) : [];
    if (findings.length > 0) {
      cut = Math.max(from, cutBetween(mergeFindings(findings), cut));
      findings = findings
        .filter(({ end }) => end > from && end <= cut)
        .map(({ type, start, end }) => ({ type, start: Math.max(start, from), end }));
    }
    advance(window, cut - offset);
    return { findings, settled: done };
  };
}

/** Moves a cut back to the start of the finding that it would split, given merged findings. */
export const cutBetween = (merged: readonly Finding[], cut: number): number =>
  Math.min(cut, merged.find(({ end }) => end > cut)?.start ?? cut);
