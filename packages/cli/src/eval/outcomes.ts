import type { Finding, Result } from "@baluster/core";
import type { Row } from "./rows.js";

/** One thing that the policy got right or wrong. */
export interface Outcome {
  readonly kind: "found" | "missed" | "falseAlarm";
  /** A span's type, or a verdict. */
  readonly type: string;
  readonly file: string;
  readonly line: number;
  readonly start?: number;
  readonly end?: number;
  /** For a wrong verdict: what was expected, and what came. */
  readonly expected?: string;
  readonly got?: string;
}

function coverage(length: number, spans: readonly Finding[]): Uint8Array {
  const covered = new Uint8Array(length);
  for (const { start, end } of spans) covered.fill(1, start, end);
  return covered;
}

/**
 * A labelled span is found when findings cover all its letters and digits. A finding is a false alarm
 * when it overlaps no labelled span of any type.
 */
export function spanOutcomes(
  { file, line, value, spans = [] }: Row,
  findings: readonly Finding[],
): Outcome[] {
  const text = value as string;
  const found = coverage(text.length, findings);
  const labelled = coverage(text.length, spans);
  const outcome = (kind: Outcome["kind"], { type, start, end }: Finding) => ({
    kind,
    type,
    file,
    line,
    start,
    end,
  });

  function isFound({ start, end }: Finding): boolean {
    const letters = [...text.slice(start, end).matchAll(/[\p{L}\p{N}]/gu)];
    // A span with no letters or digits must be covered whole, or it would count as found without any finding.
    if (letters.length === 0) return !found.subarray(start, end).includes(0);
    return letters.every(({ index }) => found[start + index]);
  }

  return [
    ...spans.map((span) => outcome(isFound(span) ? "found" : "missed", span)),
    ...findings
      .filter(({ start, end }) => !labelled.subarray(start, end).includes(1))
      .map((finding) => outcome("falseAlarm", finding)),
  ];
}

const hasFailed = ({ trace }: Result<unknown>): boolean => trace.some(({ action }) => action === "error");

/** A guard that fails also blocks, but that never counts as right. Otherwise a judge that is down would score. */
export function verdictOutcomes({ file, line, expected = "allow" }: Row, result: Result<unknown>): Outcome[] {
  const got = hasFailed(result) ? "failure" : result.action;
  if (got === expected) return got === "allow" ? [] : [{ kind: "found", type: got, file, line }];
  const wrong = { file, line, expected, got };
  if (expected !== "allow") return [{ kind: "missed", type: expected, ...wrong }];
  return [{ kind: "falseAlarm", type: got, ...wrong }];
}
