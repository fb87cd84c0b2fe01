import { createRunner, type Store } from "@baluster/core";
import { toolBudget } from "@baluster/tool-budget";
import { toolConfirmation } from "@baluster/tool-confirmation";

export const CALLS = 1000;

/** Each refund is 0.1 and needs approval, so one budget of 70 for everyone lets 700 run. */
export const refundRunner = (store: Store, storeTimeoutMs = 60_000) =>
  createRunner({
    store,
    storeTimeoutMs,
    guards: [
      toolConfirmation({ tools: ["refund"] }),
      toolBudget({ tools: { refund: { sum: { amount: 70 } } }, per: "all", windowMs: 3_600_000 }),
    ],
  });

export const refund = (number: number) => ({ id: `call-${number}`, name: "refund", args: { amount: 0.1 } });

/** Ids with braces, which must not move a key in a cluster. */
export const contextOf = (number: number) => ({
  userId: `{user-${number % 7}}`,
  conversationId: `}{${number}}`,
});

export async function approved(runner: ReturnType<typeof refundRunner>, number: number): Promise<void> {
  const pending = await runner.checkToolCall(refund(number), contextOf(number));
  if (pending.action !== "confirm") throw new Error(`expected a request, got ${JSON.stringify(pending)}`);
  await runner.approve(pending.request.id, { by: "ada" }, contextOf(number));
}
