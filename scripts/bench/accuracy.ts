import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Evaluation } from "../../packages/cli/dist/eval/scores.js";
import { root } from "../lib/workspace.mjs";
import { chunksOf, createRunner, pii, streamThrough } from "./built.ts";
import { figure, table } from "./measure.ts";

const percent = (value: number | null): string => value?.toFixed(1) ?? "-";

function evaluate(file: string): Evaluation {
  const command = [join(root, "packages/cli/dist/bin.js"), "eval", "--json", file];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

async function streamsThatDiffer(file: string): Promise<number> {
  const runner = createRunner({ guards: [pii()] });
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

/** Scores the command's default policy on every `.jsonl` file of a folder. */
export async function accuracy(folder: string): Promise<string> {
  const rows: (string | number)[][] = [];
  const files = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
  for (const file of files
    .sort()
    .reverse()
    .map((name) => join(folder, name))) {
    const { overall, byType, falseAlarmsPer100KB } = evaluate(file);
    const types = Object.entries(byType);
    const cells = ({ found, missed, falseAlarms, precision, recall, f1 }: Evaluation["overall"]) => [
      found,
      missed,
      falseAlarms,
      ...[precision, recall, f1].map(percent),
    ];
    rows.push([
      `**${basename(file, ".jsonl")}**`,
      ...cells(overall),
      figure(falseAlarmsPer100KB),
      await streamsThatDiffer(file),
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
