import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Evaluation } from "../../packages/cli/dist/eval/scores.js";
import type { Guard } from "../../packages/core/dist/index.js";
import { root } from "../lib/workspace.mjs";
import { chunksOf, createRunner, fullPii, pii, streamThrough } from "./built.ts";
import { figure, table } from "./measure.ts";

const percent = (value: number | null): string => value?.toFixed(1) ?? "-";

const BUILT_IN = ["--config", join(import.meta.dirname, "built-in-types.mjs")];

function evaluate(file: string, flags: readonly string[]): Evaluation {
  const command = [join(root, "packages/cli/dist/bin.js"), "eval", "--json", ...flags, file];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8", maxBuffer: Infinity }));
}

async function streamsThatDiffer(file: string, guard: Guard): Promise<number> {
  const runner = createRunner({ guards: [guard] });
  let differing = 0;
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const { text }: { text: string } = JSON.parse(line);
    const whole = await runner.checkOutput(text);
    for (const size of [1, 2, 3, 7, 64]) {
      const streamed = await streamThrough(runner, chunksOf(text, size));
      if (whole.action === "block" || streamed.text !== whole.value) differing++;
    }
  }
  return differing;
}

/** Scores the built-in types on every `.jsonl` file of a folder. */
export async function accuracy(folder: string): Promise<string> {
  const rows: (string | number)[][] = [];
  const files = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
  for (const file of files
    .sort()
    .reverse()
    .map((name) => join(folder, name))) {
    const { overall, byType, falseAlarmsPer100KB } = evaluate(file, BUILT_IN);
    const types = Object.entries(byType);
    const cells = ({ found, missed, falseAlarms, precision, recall, f1 }: Evaluation["overall"]) => [
      found,
      missed,
      falseAlarms,
      ...[precision, recall, f1].map(percent),
    ];
    rows.push([
      `**${basename(file, ".jsonl")}${types.length > 1 ? `, ${types.length} types` : ""}**`,
      ...cells(overall),
      figure(falseAlarmsPer100KB),
      await streamsThatDiffer(file, pii()),
    ]);
    if (types.length > 1) rows.push(...types.map(([type, score]) => [type, ...cells(score), "", ""]));
  }
  return table(
    [
      "Set",
      "Found",
      "Missed",
      "False alarms",
      "Precision",
      "Recall",
      "F1",
      "False alarms per 100 KB",
      "Streams unlike the whole",
    ],
    rows,
  );
}

/** The share of every kind of label in presidio-synth that is hidden, by the built-in types and in full. */
export async function coverage(folder: string): Promise<string> {
  const file = join(folder, "presidio-synth.jsonl");
  const [builtIn, full] = [BUILT_IN, []].map((flags) => evaluate(file, [...flags, "--types", "all"])) as [
    Evaluation,
    Evaluation,
  ];
  const usual = Object.keys(evaluate(file, BUILT_IN).byType);
  const sought = ["PERSON", "STREET_ADDRESS", "US_DRIVER_LICENSE"];
  const all = Object.keys(full.byType);
  const groups: [string, string[]][] = [
    ["The six built-in types above", usual],
    ...sought.map((type): [string, string[]] => [type, [type]]),
    ["**Those direct identifiers together**", [...usual, ...sought]],
    ["All labels, with places, companies, dates, ages and titles", all],
  ];
  const sum = ({ byType }: Evaluation, types: string[], count: "found" | "missed") =>
    types.reduce((total, type) => total + (byType[type]?.[count] ?? 0), 0);
  const rows = groups.map(([name, types]) => {
    const labels = sum(full, types, "found") + sum(full, types, "missed");
    return [
      name,
      labels,
      ...[builtIn, full].map((each) => percent((100 * sum(each, types, "found")) / labels)),
    ];
  });
  rows.push(["Streams unlike the whole", "", "", await streamsThatDiffer(file, fullPii())]);
  return table(["Labels in presidio-synth", "Count", "% hidden by `pii()`", "% hidden in full"], rows);
}
