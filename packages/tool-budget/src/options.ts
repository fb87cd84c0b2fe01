import type { Confirm } from "@baluster/core";
import * as z from "zod/mini";
import { isAmount } from "./amount.js";

/** The limits for one tool, or for all the tools that match one glob. */
export interface ToolLimits {
  /** How many calls may run. */
  readonly calls?: number;
  /** By argument path, such as `amount` or `items[].price`: the most that its values may add up to. */
  readonly sum?: { readonly [path: string]: number | string | bigint };
}

/** The options of `toolBudget`. */
export interface ToolBudgetOptions {
  /** The limits, by tool name or glob. The tools that match a glob share its budget, and every entry that matches applies. */
  readonly tools: { readonly [tool: string]: ToolLimits };
  /** Who shares a budget. Default: "conversation". */
  readonly per?: "conversation" | "user" | "all";
  /** Counts only what was spent in this long before now. Default: everything, for ever. */
  readonly windowMs?: number;
  /** What happens to a call that would pass a limit: it is blocked, or a person is asked. Default: "block". */
  readonly onExceed?: "block" | "confirm";
  /** With `onExceed: "confirm"`: a function that asks a person, so that the check waits for the answer. */
  readonly ask?: Confirm["ask"];
  /** With `onExceed: "confirm"`: how long a request lasts. Default: one hour. */
  readonly expiresInMs?: number;
}

const filled = (what: string) =>
  z.refine<object>((record) => Object.values(record).some((item) => item !== undefined), `expected ${what}`);
const duration = z.optional(z.number().check(z.positive("expected a positive number")));
const amount = z.custom(isAmount, "expected a number or a decimal string, 0 or more");
const WHOLE = "expected a whole number, 0 or more";
export const count: z.ZodMiniType<number, number> = z.int(WHOLE).check(z.minimum(0, WHOLE));

const limits = z
  .strictObject({
    calls: z.optional(count),
    sum: z.optional(z.record(z.string(), amount).check(filled("at least one argument"))),
  })
  .check(filled("calls or sum"));

export const options = z
  .strictObject({
    tools: z.record(z.string().check(z.minLength(1)), limits).check(filled("at least one tool")),
    per: z.optional(z.enum(["conversation", "user", "all"])),
    windowMs: duration,
    onExceed: z.optional(z.enum(["block", "confirm"])),
    ask: z.optional(z.custom((value) => typeof value === "function", "expected a function")),
    expiresInMs: duration,
  })
  .check(
    z.refine(
      ({ onExceed, ask, expiresInMs }) => onExceed === "confirm" || !(ask || expiresInMs),
      'options "ask" and "expiresInMs" need onExceed: "confirm"',
    ),
  ) as z.ZodMiniType<ToolBudgetOptions, ToolBudgetOptions>;
