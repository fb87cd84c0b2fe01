import type { Guard } from "@baluster/core";
import * as z from "zod/mini";
import { count } from "../options.js";
import { toolBudget } from "../tool-budget.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The options of `outgoingMessagesPreset`. Each limit counts calls of the tool, not recipients. */
export interface OutgoingMessagesOptions {
  /** The name or glob of the tools that send, such as `send_*`. All that match share the limits. */
  readonly tool: string;
  /** The most messages that one conversation may send in a minute. This stops a loop early. Default: 5. */
  readonly perMinute?: number;
  /** The most messages that one user may send in 24 hours, over all conversations. Default: 50. */
  readonly perUserDaily?: number;
  /** The most messages that all users together may send in an hour. Default: no limit. */
  readonly totalHourly?: number;
}

const optionsSchema = z.strictObject({
  tool: z.string().check(z.minLength(1)),
  perMinute: z.optional(count),
  perUserDaily: z.optional(count),
  totalHourly: z.optional(count),
});

function describe(issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys") return `unknown option "${issue.keys[0]}"`;
  const [option = "tool"] = issue.path;
  return `option "${String(option)}": ${option === "tool" ? "expected a tool's name or a glob" : issue.message}`;
}

function budgetsFor(options: OutgoingMessagesOptions): Guard[] {
  const { data, error } = optionsSchema.safeParse(options);
  if (error)
    throw new TypeError(`[baluster] outgoingMessagesPreset: ${error.issues.map(describe).join("; ")}`);
  const { tool, perMinute = 5, perUserDaily = 50, totalHourly } = data;
  const limits = [
    ["outgoing-messages-burst", perMinute, "conversation", MINUTE],
    ["outgoing-messages-daily", perUserDaily, "user", DAY],
    ["outgoing-messages-total", totalHourly, "all", HOUR],
  ] as const;
  return limits.flatMap(([name, calls, per, windowMs]) =>
    calls === undefined ? [] : toolBudget({ name, tools: { [tool]: { calls } }, per, windowMs }),
  );
}

/**
 * Budgets for tools that send mail, texts or chat messages, so that a looping or misled agent cannot flood anyone.
 * The defaults leave room for a person's ordinary day. Checks need `userId` and `conversationId` in the context.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { outgoingMessagesPreset } from "@baluster/tool-budget";
 *
 * createRunner({ guards: [outgoingMessagesPreset({ tool: "send_*", totalHourly: 2000 })] });
 * ```
 */
export const outgoingMessagesPreset: (options: OutgoingMessagesOptions) => Guard[] =
  /* @__PURE__ */ Object.assign(budgetsFor, { optionsSchema });
