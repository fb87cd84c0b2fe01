import { block, transform } from "../contract/decision.js";
import { invalid } from "../contract/error.js";
import type { GuardStream, StreamStep } from "../contract/guard.js";
import { after, type Finding, isPromise, type MaybePromise } from "../contract/values.js";
import { isSpanWithin, mergeFindings, replaceFindings, shifted, tally } from "./findings.js";
import { splitsPair } from "./segments.js";
import { cutBetween, type Progress, type StreamFinder } from "./stream-finder.js";

/** Past this many findings in wait, they are merged again only when there are a quarter more. */
const FEW_FINDINGS = 256;

/** Releases the text that every finder has settled. Blocks on a finding when `replace` is not given. */
export function textStream(
  finders: readonly StreamFinder[],
  replace?: (matches: (Finding & { value: string })[]) => MaybePromise<readonly string[]>,
): GuardStream {
  const counts = new Map<string, number>();
  // A list for each finder, so that ties between types fall as they do in the whole text.
  let waiting = finders.map((): Finding[] => []);
  let waitingCount = 0;
  let mergeAt = 0;
  let held = "";
  let released = 0;

  /** Keeps the finders' findings, and gives the offset that all of them have settled. */
  function note(progress: readonly Progress[]): number {
    const taken = released + held.length;
    let cut = taken;
    progress.forEach((made, at) => {
      const fits = (finding: Finding) => isSpanWithin(finding, released, taken);
      if (!Number.isInteger(made?.settled) || !Array.isArray(made.findings) || !made.findings.every(fits)) {
        throw invalid("a stream's finder must return { findings, settled }, within the text that is held");
      }
      for (const finding of made.findings) waiting[at]?.push(finding);
      waitingCount += made.findings.length;
      cut = Math.min(cut, made.settled);
    });
    return cut;
  }

  function advance(cut: number): void {
    held = held.slice(cut - released);
    released = cut;
    if (waitingCount === 0) return;
    waiting = waiting.map((findings) => findings.filter(({ start }) => start >= cut));
    waitingCount = waiting.reduce((sum, { length }) => sum + length, 0);
    mergeAt = waitingCount > FEW_FINDINGS ? waitingCount * 1.25 : 0;
  }

  function release(progress: readonly Progress[], last: boolean): MaybePromise<StreamStep> {
    const settled = note(progress);
    let cut = last ? released + held.length : settled;
    if (cut <= released || (!last && waitingCount < mergeAt)) return "";
    cut -= Number(splitsPair(held, cut - released));
    const merged = waitingCount > 0 ? mergeFindings(waiting.flat()) : [];
    cut = cutBetween(merged, cut);
    const findings = merged.filter(({ end }) => end <= cut);
    const text = held.slice(0, cut - released);
    if (findings.length === 0) {
      advance(cut);
      return text;
    }
    const evidence = tally(findings, counts);
    if (!replace) return block(evidence.reason, evidence);
    const spans = findings.map((finding) => shifted(finding, -released));
    const matches = spans.map((span) => ({
      ...shifted(span, released),
      value: text.slice(span.start, span.end),
    }));
    return after(replace(matches), (replacements) => {
      advance(cut);
      return transform(
        replaceFindings(text, spans, (index) => replacements[index]),
        { ...evidence, replacementLengths: replacements.map(({ length }) => length) },
      );
    });
  }

  /** Asks the finders in turn, and makes no promise unless one of them does. */
  function ask(chunk: string, last: boolean, progress: Progress[] = []): MaybePromise<StreamStep> {
    while (progress.length < finders.length) {
      const made = (finders[progress.length] as StreamFinder)(chunk, last);
      if (isPromise(made)) return made.then((awaited) => ask(chunk, last, [...progress, awaited]));
      progress.push(made);
    }
    return release(progress, last);
  }

  return {
    neverBlocks: !!replace,
    held: () => held,
    push(chunk) {
      held += chunk;
      return ask(chunk, false);
    },
    end: () => ask("", true),
  };
}
