import type { Stage } from "@baluster/core";
import type { Policy } from "../policy.js";
import { causeOf, EXIT } from "../status.js";
import { clearProgress, OutputError, printableJson, progressMeter, say, write } from "../terminal.js";
import { checkWhole, findingsIn } from "../whole.js";
import { type Outcome, spanOutcomes, verdictOutcomes } from "./outcomes.js";
import { type Row, readRows } from "./rows.js";
import { type Evaluation, evaluate, type Measurements } from "./scores.js";
import { formatEvaluation } from "./table.js";

export interface EvalOptions {
  readonly policy: Policy;
  readonly stage: Stage;
  readonly json: boolean;
  readonly encoding: string | undefined;
  readonly types: readonly string[] | undefined;
  readonly unmetThresholds: (evaluation: Evaluation) => string[];
}

async function measure(rows: readonly Row[], policy: Policy): Promise<Measurements> {
  const outcomes: Outcome[][] = [];
  const reportedTypes = new Set<string>();
  const durationsMs: number[] = [];
  const failures: Measurements["failures"][number][] = [];
  const showProgress = progressMeter();
  let bytes = 0;
  for (const row of rows) {
    const { file, line, stage, value } = row;
    const started = performance.now();
    const result = await checkWhole(policy.runner, stage, value);
    durationsMs.push(performance.now() - started);
    bytes += Buffer.byteLength(typeof value === "string" ? value : JSON.stringify(value));
    const failed = result.trace.find(({ action }) => action === "error");
    if (failed) failures.push({ file, line, guard: failed.guard, reason: `${failed.reason}` });
    if (row.expected) outcomes.push(verdictOutcomes(row, result));
    if (row.spans) {
      const findings = await findingsIn(value as string, result, policy, stage);
      for (const { type } of findings) reportedTypes.add(type);
      outcomes.push(spanOutcomes(row, findings));
    }
    showProgress(`checked ${durationsMs.length} of ${rows.length} rows`);
  }
  clearProgress();
  return { outcomes: outcomes.flat(), reportedTypes, durationsMs, bytes, failures };
}

export async function evalFiles(files: readonly string[], options: EvalOptions): Promise<number> {
  const { policy, stage, json, types, unmetThresholds } = options;
  let rows: Row[] = [];
  for (const file of files) rows = rows.concat(await readRows(file, stage, options.encoding));
  for (const row of rows) {
    try {
      policy.guardsFor(row.stage);
    } catch (error) {
      throw new Error(`${row.file}: line ${row.line}: ${causeOf(error)}`);
    }
  }
  const evaluation = evaluate(await measure(rows, policy), types);
  const unmet = unmetThresholds(evaluation);
  try {
    await write(json ? `${printableJson({ ...evaluation, unmet }, 2)}\n` : formatEvaluation(evaluation));
  } catch (error) {
    if (!(error instanceof OutputError && error.closed)) throw error;
  }
  for (const line of unmet) say(line);
  return unmet.length > 0 ? EXIT.refused : EXIT.passed;
}
