import { invalid } from "../contract/error.js";
import type { Finding } from "../contract/values.js";
import { type Steps, shouldYield } from "./pace.js";
import { TextBuilder } from "./text-builder.js";

/** This many findings are sorted or merged in one step. */
export const FINDINGS_IN_STEP = 2048;

const isSorted = (findings: readonly Finding[]): boolean =>
  findings.every(({ start }, at) => at === 0 || start >= (findings[at - 1] as Finding).start);

const sorted = (findings: readonly Finding[]): readonly Finding[] =>
  isSorted(findings) ? findings : findings.toSorted((a, b) => a.start - b.start);

/** Joins findings that are added in the order of their starts. */
class Merger {
  readonly merged: { type: string; start: number; end: number }[] = [];
  #longest = 0;

  add({ type, start, end }: Finding): void {
    if (start === end) return;
    const last = this.merged.at(-1);
    if (last && start < last.end) {
      if (end - start > this.#longest) [last.type, this.#longest] = [type, end - start];
      last.end = Math.max(last.end, end);
    } else {
      this.merged.push({ type, start, end });
      this.#longest = end - start;
    }
  }
}

/** Sorts findings, and joins those that overlap into their union, which takes the longest one's type. */
export function mergeFindings(findings: readonly Finding[]): Finding[] {
  const merger = new Merger();
  for (const finding of sorted(findings)) merger.add(finding);
  return merger.merged;
}

/** A stable merge sort. */
function* sortInSteps(findings: readonly Finding[]): Steps<readonly Finding[]> {
  yield;
  if (findings.length <= FINDINGS_IN_STEP || isSorted(findings)) return sorted(findings);
  const left = yield* sortInSteps(findings.slice(0, findings.length >> 1));
  const right = yield* sortInSteps(findings.slice(findings.length >> 1));
  const all: Finding[] = [];
  for (let fromLeft = 0; all.length < findings.length; ) {
    const [a, b] = [left[fromLeft], right[all.length - fromLeft]];
    const next = !a || (b && b.start < a.start) ? b : left[fromLeft++];
    if (all.push(next as Finding) % FINDINGS_IN_STEP === 0) yield;
  }
  return all;
}

/** `mergeFindings`, for any number of findings. */
export function* mergeInSteps(findings: readonly Finding[]): Steps<Finding[]> {
  if (findings.length <= FINDINGS_IN_STEP) return mergeFindings(findings);
  const merger = new Merger();
  for (const finding of yield* sortInSteps(findings)) {
    merger.add(finding);
    if (shouldYield()) yield;
  }
  return merger.merged;
}

/** Whether a finder gave a real finding, between two offsets. */
export const isSpanWithin = (finding: Finding | undefined, from: number, to: number): boolean =>
  typeof finding?.type === "string" &&
  Number.isInteger(finding.start) &&
  Number.isInteger(finding.end) &&
  finding.start >= from &&
  finding.start <= finding.end &&
  finding.end <= to;

/** What a finder returned, if it is a list of spans of the text. Anything else is an invalid return. */
export function checkedFindings(text: string, findings: readonly Finding[]): readonly Finding[] {
  if (!Array.isArray(findings) || !findings.every((finding) => isSpanWithin(finding, 0, text.length))) {
    throw invalid("find must return a list of { type, start, end } within the text");
  }
  return findings;
}

/** The same finding, in a text that starts `offset` units earlier. */
export const shifted = ({ type, start, end }: Finding, offset: number): Finding => ({
  type,
  start: start + offset,
  end: end + offset,
});

/**
 * Puts `replacements[first]` in place of the first finding, and so on. The findings are merged, and their
 * offsets count from `origin` units before the text.
 */
export function* replaceFindings(
  text: string,
  findings: readonly Finding[],
  replacements: readonly string[],
  first = 0,
  origin = 0,
): Steps<string> {
  const result = new TextBuilder();
  let copied = 0;
  for (let at = 0; at < findings.length; at++) {
    const { start, end } = findings[at] as Finding;
    result.add(text.slice(copied, start - origin) + replacements[first + at]);
    copied = end - origin;
    if (shouldYield()) yield;
  }
  return result.text + text.slice(copied);
}

/** Counts findings by type, for the trace. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(type: string): void {
    this.#counts.set(type, (this.#counts.get(type) ?? 0) + 1);
  }

  /** The totals so far, in words and as numbers. */
  evidence(): { reason: string; meta: { counts: Record<string, number> } } {
    const counts: Record<string, number> = {};
    let said = "";
    for (const [type, count] of this.#counts) {
      counts[type] = count;
      said += `${said && ", "}${count} ${type}`;
    }
    return { reason: `found ${said}`, meta: { counts } };
  }
}
