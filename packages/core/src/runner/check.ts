import { block } from "../contract/decision.js";
import { misuse } from "../contract/error.js";
import type { Blocked, Passed } from "../contract/result.js";
import {
  isMessageList,
  isObject,
  isPromise,
  type MaybePromise,
  type ToolCall,
  type ToolResult,
} from "../contract/values.js";
import { consult } from "./consult.js";
import { exceededLimit } from "./limits.js";
import { type Outcome, outcomeOfThrow, type Run } from "./run.js";
import type { Step } from "./steps.js";

const refusal = (reason: string | undefined) => (reason ? block(reason) : undefined);

/** Throws on a value of the wrong shape, and blocks one past the limits. */
export function admit(
  { stage, context, setup }: Run,
  value: unknown,
): MaybePromise<Outcome<never> | undefined> {
  context.signal?.throwIfAborted();
  let content = value;
  if (stage === "input") {
    if (typeof value !== "string" && !isMessageList(value)) {
      throw misuse("input must be a string, or a list of messages that each have a role");
    }
  } else if (stage !== "output") {
    const field = stage === "toolCall" ? "args" : "result";
    if (!isObject(value) || typeof value.name !== "string")
      throw misuse(`a ${stage} is { id, name, ${field} }`);
    content = (value as unknown as ToolCall & ToolResult)[field];
  }
  const failed = (error: unknown) => {
    context.signal?.throwIfAborted();
    // A getter or toJSON in the value threw.
    return outcomeOfThrow(error);
  };
  try {
    const reason = exceededLimit(content, setup.limits, context);
    return isPromise(reason) ? reason.then(refusal, failed) : refusal(reason);
  } catch (error) {
    return failed(error);
  }
}

/** Runs a stage's guards in order, each on the value that the one before left. */
export async function runGuards<T>(
  run: Run,
  original: T,
  onOutcome?: (step: Step, outcome: Outcome<T>, given: T) => void,
): Promise<Passed<T> | Blocked> {
  let value = original;
  let action: Passed<T>["action"] = "allow";
  for (const step of run.setup.steps[run.stage]) {
    if (run.skips(step)) continue;
    const turn = run.turnIfDue();
    if (turn) await turn;
    const started = performance.now();
    const pending = consult(run, step, value);
    let durationMs = performance.now() - started;
    // Time spent waiting for a guard's promise does not hold the event loop.
    run.busyMs += durationMs;
    const outcome = isPromise(pending) ? await pending : pending;
    if (outcome !== pending) durationMs = performance.now() - started;
    run.record(step.name, outcome, durationMs, step);
    const blocked = run.verdict(step, outcome);
    if (blocked) return blocked;
    if (step.shadow) continue;
    onOutcome?.(step, outcome, value);
    if (outcome.action === "transform") [action, value] = ["transform", outcome.value];
  }
  return { action, value, trace: run.trace };
}
