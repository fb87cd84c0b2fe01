import { GuardrailError } from "../contract/error.js";
import { isObject, type ToolCall } from "../contract/values.js";
import { consult } from "./consult.js";
import type { Run } from "./run.js";

/**
 * Shows the guards marked `first` what a wrapped tool threw, since a model may later read it. The caller must get the
 * tool's own error, so a rewrite or a block is only traced, as in shadow mode. Other guards are not shown the error:
 * they expect redacted text, and may send it to a judge. Throws if a guard reports a failure, such as a store that is
 * down, because the guard then could not record what it saw.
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
