import { type Context, createRunner, type Store } from "@baluster/core";
import { pii } from "@baluster/pii";
import { toolBudget } from "@baluster/tool-budget";
import { toolConfirmation } from "@baluster/tool-confirmation";

export const ADA = { userId: "user-1", conversationId: "chat-1" };
/** The id starts as Ada's does. */
export const BOB = { userId: "user-10", conversationId: "chat-1" };
export const TOKEN = "[EMAIL_ADDRESS_1]";

/** A runner with tokens, approvals and one budget of two refunds for everyone. */
export function shop(store: Store) {
  const runner = createRunner({
    store,
    storeTimeoutMs: 60_000,
    guards: [
      pii({ replacement: "token", reveal: { output: "all" } }),
      toolConfirmation({ tools: ["refund"] }),
      toolBudget({ tools: { refund: { calls: 2 } }, per: "all" }),
    ],
  });
  const textOf = (result: any): string => result.value ?? `${result.code}: ${result.reason}`;
  const refund = (id: string, context: Context = ADA): Promise<any> =>
    runner.checkToolCall({ id, name: "refund", args: { order: "A-77" } }, context);
  return {
    runner,
    refund,
    say: async (text: string, context: Context = ADA) => textOf(await runner.checkInput(text, context)),
    reply: async (text: string, context: Context = ADA) => textOf(await runner.checkOutput(text, context)),
    async approvedRefund(id: string, context: Context = ADA) {
      const held = await refund(id, context);
      if (held.action !== "confirm") return held.action;
      await runner.approve(held.request.id, { by: "grace.hopper" }, context);
      return (await refund(id, context)).action;
    },
  };
}
