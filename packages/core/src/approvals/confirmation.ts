import { block } from "../contract/decision.js";
import { failure } from "../contract/error.js";
import type { Blocked, Pending } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import { isLong } from "../helpers/parse-arguments.js";
import type { Run } from "../runner/run.js";
import type { Step } from "../runner/steps.js";
import type { StoreWrite } from "../state/store.js";
import { pace } from "../text/pace.js";
import { asJson, asJsonInSteps } from "./as-json.js";
import { askInline, type Question } from "./ask-inline.js";
import type { CallIdentity } from "./call-identity.js";
import { type Approval, guardsOf, isOpen, readApproval, requestId } from "./records.js";
import type { ConfirmationRequest } from "./request.js";

export const DO_NOT_RETRY = "The tool did not run. Do not retry this call.";

const DEFAULT_EXPIRY_MS = 60 * 60 * 1000;
/** `toISOString` throws past this time. */
const LAST_DATE_MS = 8.64e15;

/** An approval that is about to be spent. */
export interface Approved {
  readonly guard: string;
  readonly requestId: string;
  readonly by: string | undefined;
}

/** Nothing holds the call back, provided that these writes are made. */
export interface Spendable {
  readonly action: "spend";
  /** The write that closes the call's request, if it has one. */
  readonly writes: readonly StoreWrite[];
  /** The approval that the write spends. */
  readonly approved?: Approved;
}

/** What follows from the guards' questions about a call. */
export type Confirmation =
  | Blocked
  | Pending
  | Spendable
  | { readonly action: "retry" }
  /** The caller asks, outside the write queue, because a person may take minutes. */
  | { readonly action: "ask"; readonly id: string; readonly ask: () => Promise<void> };

function refusal(run: Run, { name, guard }: Step, { state, reason }: Approval): Blocked {
  const cause = state === "spent" ? "the approval is already spent" : "a person rejected the call";
  const summary = `${cause}: the tool did not run; do not retry`;
  run.record(name, block(summary), 0);
  // The person's own words are for the model, and stay out of the trace.
  const told = reason ? `${summary}. Their reason: ${reason}` : summary;
  return { ...run.blocked(name, "violation", told, guard.userMessage ?? DO_NOT_RETRY), refused: true };
}

/** A guard's name, and for the second and later guards of that name, its number. */
function askerOf({ setup }: Run, step: Step): string {
  const place = setup.steps.toolCall.filter(({ name }) => name === step.name).indexOf(step);
  return place > 0 ? `${step.name}#${place + 1}` : step.name;
}

/** An approval covers only the guards that asked. If another guard asks later, the person is asked again. */
const covers = (approval: Approval, askers: readonly string[]): boolean =>
  askers.every((asker) => approval.askers.includes(asker));

function newRequest(call: ToolCall, questions: readonly Question[], askers: readonly string[]): Approval {
  const lifetime = Math.min(...questions.map(({ decision }) => decision.expiresInMs ?? DEFAULT_EXPIRY_MS));
  if (!(lifetime > 0 && lifetime < Infinity)) throw failure("expiresInMs must be a positive number");
  const nonce = crypto.randomUUID().slice(0, 8);
  const requestedAt = Date.now();
  const expiresAt = Math.ceil(requestedAt + lifetime);
  return {
    state: "pending",
    nonce,
    askers,
    expiresAt,
    tool: call.name,
    toolCallId: call.id || undefined,
    requestedAt,
  };
}

/** Reads the call's request, and opens one if it needs to. `questions` may be empty, because an earlier rejection
 * holds even if the guard would now let the call through. */
export async function confirmation(
  run: Run,
  call: ToolCall,
  { hash, shown }: CallIdentity,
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
  const writes = approval ? [write({ ...approval, state: "spent", spendId: crypto.randomUUID() })] : [];
  const askers = questions.map((question) => askerOf(run, question.step));
  if (approval?.state === "approved" && covers(approval, askers)) {
    return {
      action: "spend",
      writes,
      approved: { guard: step.name, requestId: requestId(hash, approval), by: approval.by },
    };
  }
  const [first, ...more] = questions;
  // No guard asks any more. An open request is spent anyway, or approving it later would run the call again.
  if (!first) return { action: "spend", writes };

  // A request is for one set of guards. If another set asks, a new request replaces it.
  const isCurrent = approval?.askers.length === askers.length && covers(approval, askers);
  const pending = isCurrent ? approval : newRequest(call, questions, askers);
  const asked: ConfirmationRequest = {
    id: requestId(hash, pending),
    guard: step.name,
    reason: questions.map(({ decision }) => decision.reason).join("; "),
    toolCallId: call.id,
    tool: call.name,
    args: shown,
    conversationId: context.conversationId,
    userId: context.userId,
    expiresAt: pending.expiresAt,
  };
  // Long text that has just been parsed is plain JSON already, and a copy would double its memory.
  const request = isLong(call.args)
    ? { ...asJson({ ...asked, args: null }), args: shown }
    : await pace(asJsonInSteps(asked), context);
  if (!isCurrent) {
    if (!(await setup.store.compareAndSet([write(pending)]))) return { action: "retry" };
    const expiresAt = new Date(Math.min(pending.expiresAt, LAST_DATE_MS)).toISOString();
    run.audit({
      type: "request",
      requestId: request.id,
      guard: step.name,
      guards: guardsOf(pending),
      expiresAt,
    });
  }
  if (!inline || (run.preview && !run.preview.ask))
    return { action: "confirm", guard: step.name, request, trace: run.trace };
  return { action: "ask", id: request.id, ask: () => askInline(run, [first, ...more], request) };
}
