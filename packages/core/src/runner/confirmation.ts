import { type Answer, allow, block, type Confirm } from "../contract/decision.js";
import { failure } from "../contract/error.js";
import type { Blocked, ConfirmationRequest, Pending } from "../contract/result.js";
import { isObject, type ToolCall } from "../contract/values.js";
import type { StoreWrite } from "../state/store.js";
import { type Approval, answer, plainArguments, readApproval, requestId } from "./approvals.js";
import type { Run } from "./run.js";
import type { Step } from "./steps.js";
import { wait } from "./wait.js";

export interface Question {
  readonly step: Step;
  readonly decision: Confirm;
}

const DEFAULT_EXPIRY_MS = 60 * 60 * 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const asJson = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value, (_, item: unknown) => (typeof item === "bigint" ? `${item}` : item)));

/** Every guard that asks inline must get a yes. */
async function askInline(run: Run, questions: readonly Question[], request: ConfirmationRequest) {
  let by: string | undefined;
  for (const ask of new Set(questions.map(({ decision }) => decision.ask))) {
    const controller = new AbortController();
    const given: Answer | undefined = await wait(Promise.resolve(ask?.(asJson(request), controller.signal)), {
      signal: run.context.signal,
      timeoutMs: Math.min(request.expiresAt - Date.now(), LONGEST_TIMER_MS),
      controller,
      subject: "the question",
    });
    const reply = typeof given === "boolean" ? { approved: given } : given;
    if (!isObject(reply) || typeof reply.approved !== "boolean") {
      throw failure("ask must return true, false or { approved }");
    }
    if (!reply.approved) return { state: "rejected", by: reply.by, reason: reply.reason } as const;
    by = reply.by;
  }
  return { state: "approved", by } as const;
}

function refusal(run: Run, { name, guard }: Step, { state, reason }: Omit<Approval, "expiresAt">): Blocked {
  const cause = state === "spent" ? "the approval is already spent" : "a person rejected the call";
  const summary = `${cause}: the tool did not run; do not retry`;
  run.record(name, block(summary), 0);
  // The person's own words are for the model, and stay out of the trace.
  return run.blocked(
    name,
    "violation",
    reason ? `${summary}. Their reason: ${reason}` : summary,
    guard.userMessage,
  );
}

/** What follows from the questions about a call. */
export type Confirmation =
  | Blocked
  | Pending
  | { readonly action: "spend"; readonly writes: readonly StoreWrite[]; readonly onSpent: () => void }
  | { readonly action: "retry" }
  /** Awaited outside any queue, as a person may take minutes. */
  | { readonly action: "ask"; readonly ask: () => Promise<void> };

export async function confirmation(
  run: Run,
  call: ToolCall,
  questions: readonly [Question, ...Question[]],
  /** Stands in for a missing call id, so that an inline answer fits this one check. */
  checkId: string,
): Promise<Confirmation> {
  const { context, setup } = run;
  const [{ step }] = questions;
  const inline = questions.every(({ decision }) => decision.ask);
  if (!call.id && !inline)
    throw failure("confirmation needs the call's id (with wrapTool, context.toolCallId)");
  const lifetime = Math.min(...questions.map(({ decision }) => decision.expiresInMs ?? DEFAULT_EXPIRY_MS));
  if (!(lifetime > 0 && lifetime < Infinity)) throw failure("expiresInMs must be a positive number");

  const id = await requestId({ ...call, id: call.id || checkId }, context);
  const { approval, write } = await readApproval(setup.store, id, context);
  if (approval?.state === "approved") {
    const onSpent = () => run.record(step.name, allow({ reason: "approved" }), 0);
    return { action: "spend", writes: [write({ ...approval, state: "spent" })], onSpent };
  }
  if (approval && approval.state !== "pending") return refusal(run, step, approval);

  const expiresAt = approval?.expiresAt ?? Date.now() + lifetime;
  if (!approval && !(await setup.store.compareAndSet([write({ state: "pending", expiresAt })]))) {
    return { action: "retry" };
  }
  const request = asJson<ConfirmationRequest>({
    id,
    guard: step.name,
    reason: questions.map(({ decision }) => decision.reason).join("; "),
    toolCallId: call.id,
    tool: call.name,
    args: plainArguments(call.args),
    conversationId: context.conversationId,
    userId: context.userId,
    expiresAt,
  });
  if (!inline || run.preview) return { action: "confirm", guard: step.name, request, trace: run.trace };
  const ask = async () => answer(setup.store, id, context, await askInline(run, questions, request));
  return { action: "ask", ask };
}
