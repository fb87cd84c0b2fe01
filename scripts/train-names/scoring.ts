import type { Row, Span } from "./rows.ts";

type Found = Pick<Span, "start" | "end">;

const overlap = (a: Found, b: Found): boolean => a.start < b.end && b.start < a.end;

function isCovered(text: string, { start, end }: Span, findings: readonly Found[]): boolean {
  return [...text.slice(start, end).matchAll(/[\p{L}\p{N}]/gu)].every(({ index }) =>
    findings.some((found) => found.start <= start + index && start + index < found.end),
  );
}

/**
 * Scores one type in percent, by the rule of `baluster eval`: a label is found when all its letters and digits
 * are, and a finding is false when it overlaps no label. For `strictF1` it must overlap one of its own type.
 */
export function score(rows: readonly Row[], type: string, find: (text: string) => readonly Found[]) {
  let [labels, found, falseAlarms, strictAlarms] = [0, 0, 0, 0];
  for (const { text, spans } of rows) {
    const findings = find(text);
    const own = spans.filter((span) => span.type === type);
    const outside = (known: readonly Span[]) =>
      findings.filter((one) => !known.some((span) => overlap(span, one))).length;
    labels += own.length;
    found += own.filter((span) => isCovered(text, span, findings)).length;
    falseAlarms += outside(spans);
    strictAlarms += outside(own);
  }
  const f1 = (alarms: number) => (200 * found) / (found + labels + alarms);
  return { labels, recall: (100 * found) / labels, f1: f1(falseAlarms), strictF1: f1(strictAlarms) };
}
