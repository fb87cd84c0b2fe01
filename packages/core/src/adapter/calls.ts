import { DO_NOT_RETRY } from "../approvals/confirmation.js";
import { callPrint, type PersonAnswer, passOnAnswer, readPause, recordPause } from "../approvals/pauses.js";
import { GuardrailError } from "../contract/error.js";
import type { Blocked, Pending, Result, TraceEntry } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import type { Scope } from "./scope.js";
import { type CallVerdict, NOT_RUN, verdictOf } from "./verdicts.js";

export type { CallVerdict };

/** Where a call comes from, which decides whether an earlier pause applies to it. */
export interface CallOptions {
  /** The run is resuming with this answer. It counts only for the request that the call paused on. */
  readonly answer?: PersonAnswer | undefined;
  /** The call has just come from the model, not from stored state, so it may reuse an older call's id. */
  readonly fromModel?: boolean;
  /** The call comes from stored state, and may run only if it is the very call that a guard paused. */
  readonly mustHavePaused?: boolean;
}

function blocked({ runner, context }: Scope, reason: string, code: Blocked["code"] = "violation"): Blocked {
  const action = code === "failure" ? "error" : "block";
  const entry: TraceEntry = { guard: "approval", stage: "toolCall", action, reason, durationMs: 0 };
  runner.report(entry, context);
  return { action: "block", code, guard: entry.guard, reason, userMessage: NOT_RUN, trace: [entry] };
}

/** Turns an error, such as a store that is down, into a block, as the runner does. */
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

async function paused(scope: Scope, call: ToolCall, pending: Pending, fromModel = false) {
  const standing = await recordPause(scope, call, pending.request, fromModel);
  if (standing?.requestId === pending.request.id) return pending;
  return blocked(scope, "the call has changed since a person was asked, or the request has expired");
}

async function resume(scope: Scope, call: ToolCall, answer: PersonAnswer): Promise<Result<ToolCall>> {
  const pause = await readPause(scope, call.id);
  // Refuse any edit, even one that no guard would ask about: the person approved the call that they saw.
  if (pause && pause.call !== (await callPrint(call))) {
    return blocked(scope, "the call has changed since a person was asked");
  }
  if (pause) await passOnAnswer(scope, pause, answer);
  if (!answer.approved)
    return { ...blocked(scope, "a person rejected the call"), userMessage: DO_NOT_RETRY, refused: true };
  const result = await scope.runner.checkToolCall(call, scope.context);
  if (result.action !== "confirm") return result;
  return blocked(scope, "the approval has expired, or was not given for this call, user and conversation");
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
    if (answer) return resume(scope, call, answer);
    const checked = await scope.runner.checkToolCall(call, scope.context);
    return checked.action === "confirm" ? paused(scope, call, checked, fromModel) : checked;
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
    const preview = await runner.previewToolCall(call, context, { ask: !!call.id });
    if (preview.action !== "confirm") return preview;
    // An answer is kept under the call's id. Without one, the question is left to the check that follows.
    if (!call.id) return { action: "allow", value: call, trace: preview.trace };
    // From here on the call comes from stored state, even in this process.
    scope.issued.forget(context, call.id);
    // The run really pauses here, so report the question again without the preview flag.
    for (const { preview: _, ...entry } of preview.trace) {
      if (entry.action === "confirm") runner.report(entry, context);
    }
    return paused(scope, call, preview, fromModel);
  });
  return verdictOf(scope, result);
}

/** Records a "no" that the framework acts on by itself, so that the call cannot be approved later. */
export async function rejectCall(scope: Scope, id: string, answer: Omit<PersonAnswer, "approved"> = {}) {
  const pause = await readPause(scope, id);
  if (pause) await passOnAnswer(scope, pause, { ...answer, approved: false });
}
