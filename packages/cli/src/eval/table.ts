import { printable } from "../terminal.js";
import type { Evaluation, Score } from "./scores.js";

const MOST_LISTED = 50;

const figure = (value: number | null): string => value?.toFixed(1) ?? "-";

function scoreTable({ byType, overall, allLabels }: Evaluation): string[] {
  const scores: [string, Score][] = [...Object.entries(byType), ["overall", overall]];
  const header = ["type", "found", "missed", "false alarms", "precision", "recall", "F1"];
  const rows = [
    header,
    ...scores.map(([type, { found, missed, falseAlarms, precision, recall, f1 }]) => [
      printable(type),
      ...[found, missed, falseAlarms].map(String),
      ...[precision, recall, f1].map(figure),
    ]),
    ["all labels", `${allLabels.found}`, `${allLabels.missed}`, "-", "-", figure(allLabels.recall), "-"],
  ];
  const widths = header.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number) =>
    cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  "));
}

function list<T extends { file: string; line: number }>(
  title: string,
  items: readonly T[],
  describe: (item: T) => string,
): string[] {
  if (items.length === 0) return [];
  const lines = items.slice(0, MOST_LISTED).map((item) => `  ${item.file}:${item.line}  ${describe(item)}`);
  const more = items.length - lines.length;
  return ["", `${title}:`, ...lines, ...(more > 0 ? [`  and ${more} more: --json lists them all`] : [])];
}

/** Positions only: the rows may hold real data, and this goes into CI logs. */
const mistake = ({ type, start, end, expected, got }: Evaluation["misses"][number]): string =>
  got ? `expected ${expected}, got ${got}` : `${type} at ${start}-${end}`;

export function formatEvaluation(evaluation: Evaluation): string {
  const { rows, bytes, notScored, falseAlarmsPer100KB, latencyMs, misses, falseAlarms, failures } =
    evaluation;
  const latencies = Object.entries(latencyMs).map(([name, ms]) => `${name} ${ms.toFixed(3)}`);
  const leftOut = Object.entries(notScored).map(([type, count]) => `${count} ${type}`);
  const lines = [
    ...scoreTable(evaluation),
    "",
    `Rows: ${rows} (${(bytes / 1000).toFixed(1)} KB)`,
    `False alarms per 100 KB: ${falseAlarmsPer100KB.toFixed(2)}`,
    `Latency in ms: ${latencies.join(", ")}`,
    ...(leftOut.length > 0
      ? [`Labelled but not scored, so only in "all labels" (see --types): ${leftOut.join(", ")}`]
      : []),
    ...list("Misses", misses, mistake),
    ...list("False alarms", falseAlarms, mistake),
    ...list("Guard failures", failures, ({ guard, reason }) => `${guard}: ${reason}`),
  ];
  return `${lines.map(printable).join("\n")}\n`;
}
