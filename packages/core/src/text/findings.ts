import { invalid } from "../contract/error.js";
import type { Finding } from "../contract/values.js";

/** Sorts findings, and joins those that overlap into their union, which takes the longest one's type. */
export function mergeFindings(findings: readonly Finding[]): Finding[] {
  const merged: { type: string; start: number; end: number }[] = [];
  let longest = 0;
  const inOrder = findings.every(({ start }, at) => at === 0 || start >= (findings[at - 1] as Finding).start);
  for (const { type, start, end } of inOrder ? findings : findings.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (start === end) continue;
    if (last && start < last.end) {
      if (end - start > longest) [last.type, longest] = [type, end - start];
      last.end = Math.max(last.end, end);
    } else {
      merged.push({ type, start, end });
      longest = end - start;
    }
  }
  return merged;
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

export function replaceFindings(
  text: string,
  findings: readonly Finding[],
  replacement: (index: number) => string | undefined,
): string {
  let result = "";
  let copied = 0;
  findings.forEach(({ start, end }, index) => {
    result += text.slice(copied, start) + replacement(index);
    copied = end;
  });
  return result + text.slice(copied);
}

/** Adds findings to a count by type, and words the totals for the trace. */
export function tally(findings: readonly Finding[], counts = new Map<string, number>()) {
  for (const { type } of findings) counts.set(type, (counts.get(type) ?? 0) + 1);
  const totals: Record<string, number> = {};
  let said = "";
  for (const [type, count] of counts) {
    totals[type] = count;
    said += `${said && ", "}${count} ${type}`;
  }
  return { findings, reason: `found ${said}`, meta: { counts: totals } };
}
