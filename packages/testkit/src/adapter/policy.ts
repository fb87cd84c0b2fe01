import { blockedText } from "@baluster/blocked-text";
import { createRunner, type Runner, type RunnerOptions } from "@baluster/core";
import { pii } from "@baluster/pii";
import { toolBudget } from "@baluster/tool-budget";
import { toolConfirmation } from "@baluster/tool-confirmation";
import { range, toolParams } from "@baluster/tool-params";
import type { Job } from "./driver.js";

export const EMAIL = "jane.doe@example.com";
/** An address that the policy lets through. */
export const PUBLIC_EMAIL = "help@example.com";
export const TOKEN = "[EMAIL_ADDRESS_1]";
export const CARD = "4111 1111 1111 1111";
export const PHONE = "+1 415 555 2671";
export const FORBIDDEN = "project nightjar";
export const CONTEXT = { userId: "user-1", conversationId: "chat-1" };

/** Refunds: at most 1,000 each and 1,000 in all, and a person approves any over 600. */
export const supportRunner = ({
  guards = [],
  budget = 1000,
  expiresInMs,
  ...options
}: Partial<RunnerOptions> & { budget?: number; expiresInMs?: number } = {}): Runner =>
  createRunner({
    ...options,
    guards: [
      blockedText({ terms: [FORBIDDEN] }),
      pii({
        replacement: "token",
        except: [PUBLIC_EMAIL],
        reveal: { tools: { look_up: ["email"], refund: ["email"] }, output: "own" },
      }),
      toolParams({ tools: { refund: { amount: range({ min: 0, max: 1000 }) } } }),
      toolBudget({ tools: { refund: { sum: { amount: budget } } } }),
      toolConfirmation({ tools: { refund: ({ amount }) => Number(amount) > 600 }, expiresInMs }),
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

export const refundCall = (amount: number, id = "call_refund") => ({
  id,
  name: "refund",
  args: { email: TOKEN, amount },
});

export const lookUpCall = { id: "call_look_up", name: "look_up", args: { email: TOKEN } };

/** A call with nothing to redact or reveal. */
export const plainCall = { ...lookUpCall, args: { email: PUBLIC_EMAIL } };

export const DONE = { text: "Done." };

export const HELLO: Job["messages"] = [{ role: "user", content: "Hello." }];
