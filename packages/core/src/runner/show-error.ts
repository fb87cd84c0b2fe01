import { GuardrailError } from "../contract/error.js";
import { isObject, type ToolCall } from "../contract/values.js";
import { consult } from "./consult.js";
import type { Run } from "./run.js";

/**
 * Shows the guards marked `first` what a wrapped tool threw, since a model may come to read it. The caller is owed the
 * tool's own error, so a rewrite or a block is traced as in shadow mode and not applied. Other guards expect redacted
 * text, and may send it to a judge, so they see none. Throws if a guard reports a failure, such as a store that is
 * down: it could not note what it saw.
 */
export async function showError(run: Run, call: ToolCall, thrown: unknown): Promise<void> {
  if (run.context.signal?.aborted) return;
  const said = isObject(thrown) ? thrown.message : thrown;
  const result = typeof said === "string" ? said.slice(0, run.setup.limits.maxCharacters) : "unknown error";
  for (const step of run.setup.steps.toolResult.filter(({ guard }) => guard.first)) {
    const started = performance.now();
    const outcome = await consult(run, step, { ...call, result, isError: true });
    const failed = outcome.action === "error" && GuardrailError.is(outcome.error);
    const unapplied = outcome.action !== "allow" && !failed;
    run.record(step.name, outcome, performance.now() - started, unapplied ? { ...step, shadow: true } : step);
    const blocked = failed && run.verdict(step, outcome);
    if (blocked) throw GuardrailError.from(blocked, "toolResult");
  }
}
