import { reopening } from "../approvals/records.js";
import type { ToolCall } from "../contract/values.js";
import { Recent } from "../helpers/recent.js";
import type { Draft } from "../queue/change.js";
import { updateStore } from "../queue/update-store.js";
import { Run } from "../runner/run.js";
import type { Store, StoreWrite } from "../state/store.js";
import { receiptKey, refundWrites, type Spent } from "./receipts.js";

/** What was sent to the store for a call that then did not run, because of an abort or a store error. */
export interface Abandoned {
  /** The write that spends the approval. No other write has the same value. */
  readonly approval: StoreWrite | undefined;
  readonly requestId: string | undefined;
  readonly receipt: StoreWrite | undefined;
  readonly spent: readonly Spent[];
}

const MOST_PER_CALL = 8;

/** Restores the approval and the budgets, if the store shows that they were spent. Returns whether it did. */
async function undo(checked: Run, { approval, requestId, receipt, spent }: Abandoned): Promise<boolean> {
  const run = new Run(checked.setup, "toolCall", { ...checked.context, signal: undefined });
  const holds = async (store: Store, { key, value }: StoreWrite) => (await store.get([key]))[0] === value;

  async function draft(store: Store): Promise<Draft<boolean>> {
    if (approval && !(await holds(store, approval))) return { writes: [], result: false };
    const writes = approval ? [reopening(approval)] : [];
    // If its receipt is gone, the caller may have given the budgets back already.
    if (!receipt || (await holds(store, receipt))) {
      writes.push(...(await refundWrites(run, store, spent)));
      if (receipt) writes.push({ key: receipt.key, expected: receipt.value, value: undefined });
    }
    return { writes, result: writes.length > 0 };
  }

  const undone = await updateStore(run.setup.store, { draft });
  const guards = [...new Set(spent.map(({ guard }) => guard))];
  if (undone) checked.audit({ type: "giveBack", requestId, ...(guards[0] && { guard: guards[0], guards }) });
  return undone;
}

/**
 * The approved calls that did not run, though their approvals may be spent. Only this process knows that they did
 * not run, so only it can restore them.
 */
export class AbandonedCalls {
  readonly #calls = new Recent<string, readonly Abandoned[]>();

  get isEmpty(): boolean {
    return this.#calls.size === 0;
  }

  /** Undoes a write that is known to be made. For one that is not, `restore` finds out at the call's next check. */
  note(run: Run, call: ToolCall, abandoned: Abandoned, outcome: "made" | "unknown"): void {
    if (outcome === "made") {
      // If this fails, the budgets stay spent, which is the safe side, and `restore` still has the approval.
      undo(run, abandoned).catch(() => {});
    } else if (abandoned.approval && call.id) {
      const key = receiptKey(call, run.context);
      this.#calls.set(key, [...(this.#calls.get(key) ?? []).slice(1 - MOST_PER_CALL), abandoned]);
    }
  }

  /** Undoes an earlier check of this call, if its write turns out to be made. */
  async restore(run: Run, call: ToolCall): Promise<void> {
    const key = receiptKey(call, run.context);
    // A write that is not there yet may still arrive, so the notes are kept until one is found.
    for (const abandoned of this.#calls.get(key) ?? []) {
      if (await undo(run, abandoned)) return void this.#calls.delete(key);
    }
  }
}
