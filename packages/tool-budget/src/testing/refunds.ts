import { type CommonOptions, createRunner, type GuardList } from "@baluster/core";
import { type ToolBudgetOptions, toolBudget } from "../index.js";

export const context = { conversationId: "c", userId: "u" };
export const REFUNDS = { refund: { sum: { amount: 100 } } };

export const refund = (amount: unknown) => ({ id: crypto.randomUUID(), name: "refund", args: { amount } });

/** A runner with a budget of 100 for refunds, unless the options say otherwise. */
export function budgeted(options: Partial<ToolBudgetOptions> & CommonOptions = {}, ...others: GuardList) {
  const runner = createRunner({ guards: [toolBudget({ tools: REFUNDS, ...options }), others] });
  async function each(...amounts: unknown[]) {
    const actions = [];
    for (const amount of amounts) actions.push((await runner.checkToolCall(refund(amount), context)).action);
    return actions;
  }
  return { runner, each };
}
