import { GuardrailError } from "../contract/error.js";
import type { Blocked, ConfirmationRequest, Result, TraceEntry } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import type { Runner } from "../runner/runner.js";
import { storeKey } from "../state/records.js";
import { callPrint, type PersonAnswer, passOnAnswer, readPause, recordPause } from "./pauses.js";
import { Recent } from "./recent.js";
import { forDisplay } from "./replies.js";
import type { Scope } from "./scope.js";

export type CallVerdict<Args = unknown> =
  | { readonly action: "run"; readonly args: Args }
  /** Give the model `message` as the call's result. */
  | { readonly action: "refuse"; readonly message: string; readonly error: GuardrailError }
  /** Pause. Where that cannot be done, throw `error`, or give the model `message`. */
  | {
      readonly action: "ask";
      readonly request: ConfirmationRequest;
      readonly message: string;
      readonly error: GuardrailError;
    };

export interface CallOptions {
  /** The run is resuming with this answer. It counts only for the request that the call paused on. */
  readonly answer?: PersonAnswer | undefined;
  /** The call has just come from the model, not from stored state, so it may reuse an older call's id. */
  readonly fromModel?: boolean;
  /** The call comes from stored state, and may run only if it is the very call that a guard paused. */
  readonly mustHavePaused?: boolean;
}

const NOT_RUN = "The tool did not run. Do not retry this call.";

/** Verdicts that a preview had to settle, by asking inline. The check that follows takes each once. */
const settled = new WeakMap<Runner, Map<string, Result<ToolCall>>>();

const settledKey = async ({ context }: Scope, call: ToolCall): Promise<string> =>
  storeKey("settled", context.userId, context.conversationId, call.id, await callPrint(call));

function blocked({ runner, context }: Scope, reason: string, code: Blocked["code"] = "violation"): Blocked {
  const action = code === "failure" ? "error" : "block";
  const entry: TraceEntry = { guard: "approval", stage: "toolCall", action, reason, durationMs: 0 };
  runner.report(entry, context);
  return { action: "block", code, guard: entry.guard, reason, userMessage: NOT_RUN, trace: [entry] };
}

/** A store that is down blocks here as it does in the runner. */
async function closed(scope: Scope, work: () => Promise<Result<ToolCall>>): Promise<Result<ToolCall>> {
  try {
    return await work();
  } catch (error) {
    scope.context.signal?.throwIfAborted();
    return blocked(
      scope,
      GuardrailError.is(error) ? error.reason : "the call could not be checked",
      "failure",
    );
  }
}

export async function refusalText(scope: Scope, { userMessage, reason }: Blocked): Promise<string> {
  // A user's own guard may quote the arguments, which it saw revealed.
  const shown = await forDisplay(scope, `Reason: ${reason}`);
  return [...new Set([NOT_RUN, userMessage, shown ?? NOT_RUN])].join(" ");
}

async function verdictOf<Args>(scope: Scope, result: Result<ToolCall>): Promise<CallVerdict<Args>> {
  if (result.action !== "block" && result.action !== "confirm") {
    return { action: "run", args: result.value.args as Args };
  }
  const error = GuardrailError.from(result, "toolCall");
  if (result.action === "confirm") {
    return {
      action: "ask",
      request: result.request,
      error,
      message: `${NOT_RUN} It needs a person's approval.`,
    };
  }
  if (scope.onBlockedCall === "halt") throw error;
  return { action: "refuse", error, message: await refusalText(scope, result) };
}

async function checkOrPause(scope: Scope, call: ToolCall, fromModel = false): Promise<Result<ToolCall>> {
  const result = await scope.runner.checkToolCall(call, scope.context);
  if (result.action !== "confirm") return result;
  const pause = await recordPause(scope, call, result.request, fromModel);
  if (pause?.requestId === result.request.id) return result;
  return blocked(scope, "the call has changed since a person was asked, or the request has expired");
}

async function resume(scope: Scope, call: ToolCall, answer: PersonAnswer): Promise<Result<ToolCall>> {
  const pause = await readPause(scope, call.id);
  // Even an edit that no guard would ask about is not what the person saw.
  if (pause && pause.call !== (await callPrint(call))) {
    return blocked(scope, "the call has changed since a person was asked");
  }
  if (pause) await passOnAnswer(scope, pause, answer);
  if (!answer.approved) return blocked(scope, "a person rejected the call");
  const result = await scope.runner.checkToolCall(call, scope.context);
  if (result.action !== "confirm") return result;
  return blocked(scope, "the approval has expired, or was not given for this call, user and conversation");
}

async function takeSettled(scope: Scope, call: ToolCall): Promise<Result<ToolCall> | undefined> {
  const waiting = settled.get(scope.runner);
  if (!waiting?.size) return undefined;
  const key = await settledKey(scope, call);
  const result = waiting.get(key);
  waiting.delete(key);
  return result;
}

export async function checkCall<Args>(
  scope: Scope,
  call: ToolCall<Args>,
  { answer, fromModel, mustHavePaused }: CallOptions = {},
): Promise<CallVerdict<Args>> {
  const result = await closed(scope, async () => {
    if (mustHavePaused && (await readPause(scope, call.id))?.call !== (await callPrint(call))) {
      return blocked(
        scope,
        "the call comes from a stored history, and is not one that a person was asked about",
      );
    }
    const known = await takeSettled(scope, call);
    if (known && answer?.approved !== false) return known;
    return answer ? resume(scope, call, answer) : checkOrPause(scope, call, fromModel);
  });
  scope.issued.forget(scope.context, call.id);
  return verdictOf(scope, result);
}

export async function previewCall<Args>(
  scope: Scope,
  call: ToolCall<Args>,
  { fromModel }: Pick<CallOptions, "fromModel"> = {},
): Promise<CallVerdict<Args>> {
  const { runner, context } = scope;
  const result = await closed(scope, async () => {
    const preview = (await takeSettled(scope, call)) ?? (await runner.previewToolCall(call, context));
    // Only a real check tells a pause from a question that a guard asks inline.
    const real = preview.action === "confirm" ? await checkOrPause(scope, call, fromModel) : preview;
    const spent = real.action !== "block" && real.trace.some((entry) => !entry.preview);
    if (spent && real.action !== "confirm") {
      settled.set(runner, (settled.get(runner) ?? new Recent()).set(await settledKey(scope, call), real));
    }
    return real;
  });
  return verdictOf(scope, result);
}

/** Records a "no" that the framework acts on by itself, so that the call cannot be approved later. */
export async function rejectCall(scope: Scope, id: string, answer: Omit<PersonAnswer, "approved"> = {}) {
  const pause = await readPause(scope, id);
  if (pause) await passOnAnswer(scope, pause, { ...answer, approved: false });
}
