import type { Outcome } from "./outcomes.js";

/** Percentages; null where there is nothing to divide by. */
export interface Score {
  readonly found: number;
  readonly missed: number;
  readonly falseAlarms: number;
  readonly precision: number | null;
  readonly recall: number | null;
  readonly f1: number | null;
}

export interface Measurements {
  readonly outcomes: readonly Outcome[];
  /** The types of the policy's findings. */
  readonly reportedTypes: ReadonlySet<string>;
  readonly durationsMs: readonly number[];
  readonly bytes: number;
  readonly failures: readonly { file: string; line: number; guard: string; reason: string }[];
}

type Mistake = Omit<Outcome, "kind">;

export interface Evaluation {
  readonly rows: number;
  readonly bytes: number;
  readonly overall: Score;
  /** Every label, whether its type is scored or not. */
  readonly allLabels: Pick<Score, "found" | "missed" | "recall">;
  readonly byType: Record<string, Score>;
  /** Labelled spans that were left out, by type. */
  readonly notScored: Record<string, number>;
  readonly falseAlarmsPer100KB: number;
  readonly latencyMs: Record<"p50" | "p90" | "p95" | "p99" | "max", number>;
  readonly misses: readonly Mistake[];
  readonly falseAlarms: readonly Mistake[];
  readonly failures: Measurements["failures"];
}

/** The types that are scored by default. Public data also labels names and places, which `pii()` alone does not seek. */
const USUAL_TYPES = ["EMAIL_ADDRESS", "PHONE_NUMBER", "CREDIT_CARD", "US_SSN", "IBAN_CODE", "IP_ADDRESS"];

const percent = (part: number, whole: number): number | null => (whole > 0 ? (100 * part) / whole : null);

function scoreOf(outcomes: readonly Outcome[]): Score {
  const count = (wanted: Outcome["kind"]) => outcomes.filter(({ kind }) => kind === wanted).length;
  const [found, missed, falseAlarms] = [count("found"), count("missed"), count("falseAlarm")];
  return {
    found,
    missed,
    falseAlarms,
    precision: percent(found, found + falseAlarms),
    recall: percent(found, found + missed),
    f1: percent(2 * found, 2 * found + missed + falseAlarms),
  };
}

function mapByType<T>(outcomes: readonly Outcome[], map: (group: Outcome[]) => T): Record<string, T> {
  const groups = new Map<string, Outcome[]>();
  for (const outcome of outcomes) {
    const group = groups.get(outcome.type) ?? [];
    groups.set(outcome.type, group);
    group.push(outcome);
  }
  return Object.fromEntries([...groups.keys()].sort().map((type) => [type, map(groups.get(type) ?? [])]));
}

export function evaluate(measured: Measurements, types?: readonly string[]): Evaluation {
  const { outcomes, reportedTypes, durationsMs, bytes, failures } = measured;
  const scoredTypes = new Set(types ?? [...USUAL_TYPES, ...reportedTypes]);
  const isScored = ({ type, start }: Outcome) =>
    start === undefined || scoredTypes.has("all") || scoredTypes.has(type);
  const scored = outcomes.filter(isScored);
  const mistakes = (wanted: Outcome["kind"]) =>
    scored.flatMap(({ kind, ...rest }) => (kind === wanted ? rest : []));
  const overall = scoreOf(scored);
  const { found, missed, recall } = scoreOf(outcomes);
  const sorted = durationsMs.toSorted((a, b) => a - b);
  const latency = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return {
    rows: durationsMs.length,
    bytes,
    overall,
    allLabels: { found, missed, recall },
    byType: mapByType(scored, scoreOf),
    notScored: mapByType(
      outcomes.filter((outcome) => !isScored(outcome) && outcome.kind !== "falseAlarm"),
      ({ length }) => length,
    ),
    falseAlarmsPer100KB: (overall.falseAlarms * 100_000) / Math.max(1, bytes),
    latencyMs: {
      p50: latency(0.5),
      p90: latency(0.9),
      p95: latency(0.95),
      p99: latency(0.99),
      max: latency(1),
    },
    misses: mistakes("missed"),
    falseAlarms: mistakes("falseAlarm"),
    failures,
  };
}
