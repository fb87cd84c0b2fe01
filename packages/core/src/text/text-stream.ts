import { block, transform } from "../contract/decision.js";
import { invalid } from "../contract/error.js";
import type { GuardStream, StreamStep } from "../contract/guard.js";
import { after, type Finding, type MaybePromise } from "../contract/values.js";
import { replaceFindings, tally } from "./findings.js";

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

export const splitsPair = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** Blocks on a finding when `replace` is not given. `find` gives merged findings. */
export function textStream(
  { settled, lookbehind = 0 }: Settling,
  find: (text: string) => readonly Finding[],
  replace?: (matches: (Finding & { value: string })[]) => MaybePromise<readonly string[]>,
): GuardStream {
  const counts = new Map<string, number>();
  const spare = lookbehind + 64;
  let earlier = "";
  let behind = "";
  let held = "";
  let released = 0;
  let askAt = 0;

  function advance(window: string, cut: number): void {
    const keepFrom = Math.max(0, cut - lookbehind - Number(splitsPair(window, cut - lookbehind)));
    released += cut - behind.length;
    earlier = (earlier.length > 2 * spare ? earlier.slice(-spare) : earlier) + window.slice(0, keepFrom);
    behind = window.slice(keepFrom, cut);
    held = window.slice(cut);
    askAt = held.length > SHORT_HOLD ? held.length * 1.25 : 0;
  }

  /** A finding that starts in the lookbehind lacked its own, so it is sought again with more text before it. */
  function findIn(window: string): readonly Finding[] {
    const found = find(window);
    if (!found.some(({ start, end }) => start < behind.length && end > behind.length)) return found;
    const before = earlier.slice(-spare);
    return find(before + window).map(({ type, start, end }) => ({
      type,
      start: start - before.length,
      end: end - before.length,
    }));
  }

  function release(window: string, limit: number): MaybePromise<StreamStep> {
    const from = behind.length;
    let cut = Math.max(from, splitsPair(window, limit) ? limit - 1 : limit);
    const spans: Finding[] = [];
    for (const { type, start, end } of cut > from ? findIn(window) : []) {
      if (end > cut) {
        cut = Math.max(from, Math.min(cut, start));
        break;
      }
      if (end > from) spans.push({ type, start: Math.max(start - from, 0), end: end - from });
    }
    const text = window.slice(from, cut);
    if (spans.length === 0) {
      advance(window, cut);
      return text;
    }
    const place = ({ type, start, end }: Finding) => ({ type, start: start + released, end: end + released });
    const evidence = tally(spans.map(place), counts);
    if (!replace) return block(evidence.reason, evidence);
    const matches = spans.map((span) => ({ ...place(span), value: text.slice(span.start, span.end) }));
    return after(replace(matches), (replacements) => {
      advance(window, cut);
      return transform(
        replaceFindings(text, spans, (index) => replacements[index]),
        { ...evidence, replacementLengths: replacements.map(({ length }) => length) },
      );
    });
  }

  return {
    neverBlocks: !!replace,
    held: () => held,
    push(chunk) {
      held += chunk;
      if (held.length < askAt) return "";
      const window = behind + held;
      const limit = settled(window);
      if (!Number.isInteger(limit) || limit > window.length) {
        throw invalid("settled must return a length within the text");
      }
      return release(window, limit);
    },
    end: () => release(behind + held, behind.length + held.length),
  };
}
