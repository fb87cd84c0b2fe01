import type { Context } from "../contract/context.js";
import { failure } from "../contract/error.js";
import type { ToolCall } from "../contract/values.js";
import { type Claim, combinedWrites, type Proposal, writesOf } from "../runner/claims.js";
import { controllerFor, type Run } from "../runner/run.js";
import { wait } from "../runner/wait.js";
import { encodeRecord, storeKey } from "../state/records.js";
import type { Store, StoreWrite } from "../state/store.js";

/** What one guard spent on a call, in the form that its `giveBack` reads. */
export interface Spent {
  readonly guard: string;
  readonly receipt: unknown;
}

/** The stored record of what a call spent. Giving back deletes it, so that can happen only once. */
export interface Receipt {
  /** Makes each record differ from every other, even for the same call. */
  readonly id: string;
  readonly expiresAt: number;
  readonly spent: readonly Spent[];
}

export const receiptKey = ({ id, name }: Pick<ToolCall, "id" | "name">, context: Context): string =>
  storeKey("receipt", context.userId, context.conversationId, id, name);

/** What can be given back of these claims. */
export const spentBy = (claims: readonly Claim[]): Spent[] =>
  claims.flatMap(({ step, outcome }) =>
    step.guard.giveBack &&
    writesOf(outcome).length > 0 &&
    "receipt" in outcome &&
    outcome.receipt !== undefined
      ? { guard: step.name, receipt: outcome.receipt }
      : [],
  );

export function receiptWrite(
  key: string,
  expected: string | undefined,
  spent: readonly Spent[],
  ttlMs: number,
): StoreWrite {
  const receipt: Receipt = { id: crypto.randomUUID(), expiresAt: Date.now() + ttlMs, spent };
  return { key, expected, value: encodeRecord(receipt), ttlMs };
}

/** Asks each guard for the writes that undo what it spent. */
export async function refundWrites(run: Run, store: Store, spent: readonly Spent[]): Promise<StoreWrite[]> {
  const proposals: Proposal[] = [];
  for (const { guard: name, receipt } of spent) {
    const step = run.setup.steps.toolCall.find((step) => step.name === name && step.guard.giveBack);
    if (!step) throw failure(`${name} spent on this call, and this runner has no such guard to give it back`);
    const controller = controllerFor(step);
    const asked = step.guard.giveBack?.(receipt, { ...run.contextFor(step, controller), store });
    const writes = await wait(Promise.resolve(asked), { timeoutMs: step.guard.timeoutMs, controller });
    if (!Array.isArray(writes)) throw failure(`${name}: giveBack must return a list of writes`);
    proposals.push({ name, writes });
  }
  // If two guards read different values of a key, the store cannot hold both, and the change is drafted again.
  return combinedWrites(proposals) ?? proposals.flatMap(({ writes }) => writes);
}
