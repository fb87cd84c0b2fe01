import { allow, block } from "../contract/decision.js";
import { failure } from "../contract/error.js";
import type { Blocked, ConfirmationRequest, Pending } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import { asJson, shownArguments } from "../state/call-identity.js";
import type { StoreWrite } from "../state/store.js";
import { type Approval, isOpen, readApproval, requestId } from "./approvals.js";
import { askInline, type Question } from "./ask-inline.js";
import type { Run } from "./run.js";
import type { Step } from "./steps.js";

const DEFAULT_EXPIRY_MS = 60 * 60 * 1000;

/** What follows from the questions about a call. */
export type Confirmation =
  | Blocked
  | Pending
  | { readonly action: "spend"; readonly writes: readonly StoreWrite[]; readonly onSpent?: () => void }
  | { readonly action: "retry" }
  /** Left to the caller, who must not hold up other calls while a person takes minutes. */
  | { readonly action: "ask"; readonly id: string; readonly ask: () => Promise<void> };

function refusal(run: Run, { name, guard }: Step, { state, reason }: Approval): Blocked {
  const cause = state === "spent" ? "the approval is already spent" : "a person rejected the call";
  const summary = `${cause}: the tool did not run; do not retry`;
  run.record(name, block(summary), 0);
  // The person's own words are for the model, and stay out of the trace.
  const told = reason ? `${summary}. Their reason: ${reason}` : summary;
  return run.blocked(name, "violation", told, guard.userMessage);
}

function newRequest(questions: readonly Question[]): Approval {
  const lifetime = Math.min(...questions.map(({ decision }) => decision.expiresInMs ?? DEFAULT_EXPIRY_MS));
  if (!(lifetime > 0 && lifetime < Infinity)) throw failure("expiresInMs must be a positive number");
  return { state: "pending", expiresAt: Math.ceil(Date.now() + lifetime) };
}

/** There may be no questions: an earlier answer holds even if the guard would now let the call through. */
export async function confirmation(
  run: Run,
  call: ToolCall,
  hash: string,
  step: Step,
  questions: readonly Question[],
): Promise<Confirmation> {
  const { context, setup } = run;
  const inline = questions.every(({ decision }) => decision.ask);
  if (!call.id && !inline) {
    throw failure("confirmation needs the call's id (with wrapTool, context.toolCallId)");
  }

  const { approval, write } = await readApproval(setup.store, hash, context);
  if (approval && !isOpen(approval)) return refusal(run, step, approval);
  const writes = approval ? [write({ ...approval, state: "spent" })] : [];
  if (approval?.state === "approved") {
    return {
      action: "spend",
      writes,
      onSpent: () => run.record(step.name, allow({ reason: "approved" }), 0),
    };
  }
  const [first, ...more] = questions;
  // A request still open is spent too, or approving it later would run the call a second time.
  if (!first) return { action: "spend", writes };

  const pending = approval ?? newRequest(questions);
  if (!approval && !(await setup.store.compareAndSet([write(pending)]))) return { action: "retry" };
  const request = asJson<ConfirmationRequest>({
    id: requestId(hash, pending),
    guard: step.name,
    reason: questions.map(({ decision }) => decision.reason).join("; "),
    toolCallId: call.id,
    tool: call.name,
    args: shownArguments(call.args),
    conversationId: context.conversationId,
    userId: context.userId,
    expiresAt: pending.expiresAt,
  });
  if (!inline || run.preview) return { action: "confirm", guard: step.name, request, trace: run.trace };
  return { action: "ask", id: request.id, ask: () => askInline(run, [first, ...more], request) };
}
