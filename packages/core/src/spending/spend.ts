import type { Spendable } from "../approvals/confirmation.js";
import { allow } from "../contract/decision.js";
import { failure, GuardrailError } from "../contract/error.js";
import type { Blocked } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import type { Draft } from "../queue/change.js";
import { enqueue } from "../queue/update-store.js";
import {
  adopt,
  asksTheSame,
  type Claim,
  claimedWrites,
  type Review,
  review,
  writesOf,
} from "../runner/claims.js";
import type { Run } from "../runner/run.js";
import type { Store, StoreWrite } from "../state/store.js";
import type { AbandonedCalls } from "./abandoned.js";
import { receiptKey, receiptWrite, spentBy } from "./receipts.js";

/** What a runner needs to spend approvals and budgets. */
export interface SpendingSetup {
  readonly queueTimeoutMs: number;
  readonly giveBackWithinMs: number | undefined;
  readonly abandoned: AbandonedCalls;
}

/** A call that no guard blocks, on its way through the store. */
export interface Settlement {
  readonly run: Run;
  readonly spending: SpendingSetup;
  readonly call: ToolCall;
  claims: readonly Claim[];
}

/** What one attempt to spend came to. Without `spends`, a guard blocks or the approval must be looked at again. */
interface Attempt {
  readonly review: Review;
  readonly spends?: true;
  readonly receipt?: StoreWrite | undefined;
}

const MAY_BE_SPENT =
  "the tool did not run, but the outcome of the write is unknown, so its approval may be spent (the next check of this call on this runner restores it)";

/** Undefined if the runner keeps no receipts, or the call has no id to find one by. */
const receiptKeyOf = ({ run, spending, call }: Settlement): string | undefined =>
  spending.giveBackWithinMs !== undefined && call.id ? receiptKey(call, run.context) : undefined;

function draftOf(
  settlement: Settlement,
  approval: Spendable,
  reviewed: Review,
  oldReceipt: string | undefined,
): Draft<Attempt> {
  const claimed = !reviewed.blockedBy && claimedWrites(reviewed.claims);
  if (!claimed) return { writes: [], result: { review: reviewed } };
  const key = receiptKeyOf(settlement);
  const spent = key ? spentBy(reviewed.claims) : [];
  const ttlMs = settlement.spending.giveBackWithinMs ?? 0;
  const receipt = key && spent.length > 0 ? receiptWrite(key, oldReceipt, spent, ttlMs) : undefined;
  return {
    writes: [...claimed, ...approval.writes, ...(receipt ? [receipt] : [])],
    result: { review: reviewed, spends: true, receipt },
  };
}

/** Asks the guards again, against the store as the calls ahead in the batch leave it. */
async function redraft(settlement: Settlement, approval: Spendable, store: Store): Promise<Draft<Attempt>> {
  const reviewed = await review(settlement.run, settlement.claims, store);
  const held = approval.writes.length > 0 ? await store.get(approval.writes.map(({ key }) => key)) : [];
  const stands = approval.writes.every(({ expected }, at) => held[at] === expected);
  if (!stands || !asksTheSame(settlement.claims, reviewed.claims))
    return { writes: [], result: { review: reviewed } };
  const key = spentBy(reviewed.claims).length > 0 ? receiptKeyOf(settlement) : undefined;
  const [oldReceipt] = key ? await store.get([key]) : [];
  return draftOf(settlement, approval, reviewed, oldReceipt);
}

/** One event for each call that spends an approval, or for which a guard writes to the store. */
function auditSpending(run: Run, claims: readonly Claim[], { approved }: Spendable): void {
  const writers = claims.filter(({ outcome }) => writesOf(outcome).length > 0).map(({ step }) => step.name);
  const guards = [...new Set(approved ? [approved.guard, ...writers] : writers)];
  if (guards.length > 0) run.audit({ type: "spending", guard: guards[0], guards, ...approved });
}

/** Queues the call's writes. An error says so if it leaves the approval in doubt. */
async function write(settlement: Settlement, approval: Spendable, first: Draft<Attempt>): Promise<Attempt> {
  const { run, spending, call, claims } = settlement;
  const { spends } = first.result;
  const writes = spends ? first.writes : claims.flatMap(({ outcome }) => writesOf(outcome));
  let isInDoubt = false;
  try {
    return await enqueue(run.setup.store, {
      keys: writes.map(({ key }) => key),
      first: spends && first,
      draft: (store) => redraft(settlement, approval, store),
      signal: run.context.signal,
      timeoutMs: spending.queueTimeoutMs,
      mustKnow: !!approval.approved,
      onAbandoned({ result: { review, receipt } }, outcome) {
        isInDoubt = !!approval.approved;
        const ids = { approval: approval.writes[0], requestId: approval.approved?.requestId };
        spending.abandoned.note(run, call, { ...ids, receipt, spent: spentBy(review.claims) }, outcome);
      },
    });
  } catch (error) {
    if (!isInDoubt || !GuardrailError.is(error)) throw error;
    const { storeError } = error as { storeError?: unknown };
    throw Object.defineProperty(failure(`${error.reason}: ${MAY_BE_SPENT}`), "storeError", {
      value: storeError,
    });
  }
}

/**
 * Spends the approval and all budgets in one write. Gives "again" if the guards' questions or the stored
 * request have changed, so that the approval must be looked at again.
 */
export async function spend(
  settlement: Settlement,
  approval: Spendable,
): Promise<Blocked | "spent" | "again"> {
  const { run, claims } = settlement;
  const first = draftOf(settlement, approval, { claims, changed: [] }, undefined);
  const attempt = run.preview ? first.result : await write(settlement, approval, first);
  settlement.claims = attempt.review.claims;
  const blocked = adopt(run, attempt.review);
  if (blocked) return blocked;
  if (!attempt.spends && !run.preview) return "again";
  if (approval.approved) run.record(approval.approved.guard, allow({ reason: "approved" }), 0);
  if (!run.preview) auditSpending(run, settlement.claims, approval);
  return "spent";
}
