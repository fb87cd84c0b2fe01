import { blockedText } from "../../packages/blocked-text/src/index.ts";
import { createRunner, type RunnerOptions } from "../../packages/core/src/index.ts";
import { pii } from "../../packages/pii/src/index.ts";
import { toolBudget } from "../../packages/tool-budget/src/index.ts";
import { toolConfirmation } from "../../packages/tool-confirmation/src/index.ts";
import { range, toolParams } from "../../packages/tool-params/src/index.ts";
import type { Job } from "./driver.ts";

export const EMAIL = "jane.doe@example.com";
export const TOKEN = "[EMAIL_ADDRESS_1]";
export const CARD = "4111 1111 1111 1111";
export const PHONE = "+1 415 555 2671";
export const FORBIDDEN = "project nightjar";
export const CONTEXT = { userId: "user-1", conversationId: "chat-1" };

/** Refunds: at most 1,000 each and 1,000 in all, and a person approves any over 600. */
export const supportRunner = ({
  guards = [],
  budget = 1000,
  ...options
}: Partial<RunnerOptions> & { budget?: number } = {}) =>
  createRunner({
    ...options,
    guards: [
      blockedText({ terms: [FORBIDDEN] }),
      pii({
        replacement: "token",
        reveal: { tools: { look_up: ["email"], refund: ["email"] }, output: "own" },
      }),
      toolParams({ tools: { refund: { amount: range({ min: 0, max: 1000 }) } } }),
      toolBudget({ tools: { refund: { sum: { amount: budget } } } }),
      toolConfirmation({ tools: { refund: ({ amount }) => Number(amount) > 600 } }),
      ...guards,
    ],
  });

/** The agent's tools, and a log of the calls that reached them. */
export function supportTools() {
  const ran: [tool: string, args: object][] = [];
  const tools: Job["tools"] = {
    async look_up(args) {
      ran.push(["look_up", args]);
      return { email: args.email, phone: PHONE, card: CARD, plan: "gold" };
    },
    async refund(args) {
      ran.push(["refund", args]);
      return { refunded: args.amount, to: args.email };
    },
  };
  return { tools, ran };
}
