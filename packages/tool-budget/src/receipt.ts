import { failure, type GuardContext, type StoreWrite } from "@baluster/core";
import type { Amount } from "./amount.js";
import { refund } from "./ledger.js";

/** What one call added to its budgets. The runner may store it, so its shape is part of the stored format. */
export interface Receipt {
  readonly spentAt: number;
  readonly windowMs: number | undefined;
  readonly costs: readonly (readonly [key: string, cost: Amount])[];
}

/** The writes that take a call's costs off its budgets again. */
export async function giveBack(receipt: unknown, { store }: GuardContext): Promise<StoreWrite[]> {
  const { spentAt, windowMs, costs } = receipt as Receipt;
  if (typeof spentAt !== "number" || !Array.isArray(costs)) throw failure("a stored receipt cannot be read");
  const stored = await store.get(costs.map(([key]) => key));
  return costs.flatMap(([key, cost], at) => {
    const expected = stored[at];
    const refunded = refund(expected, [spentAt, cost], windowMs);
    return refunded ? { key, expected, ...refunded } : [];
  });
}
