import type { Guard } from "@baluster/core";
import { toolBudget } from "../tool-budget.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/**
 * Budgets for a tool that is costly to run: 3 calls a minute in a conversation, and 20 a day for each user.
 *
 * @param tool A tool's name, or a glob.
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { __camel__Preset } from "@baluster/tool-budget";
 *
 * createRunner({ guards: [__camel__Preset("send_*")] });
 * ```
 */
export function __camel__Preset(tool: string): Guard[] {
  if (typeof tool !== "string")
    throw new TypeError("[baluster] __camel__Preset takes a tool's name or a glob");
  return [
    toolBudget({ name: "__kebab__-burst", tools: { [tool]: { calls: 3 } }, windowMs: MINUTE }),
    toolBudget({ name: "__kebab__-daily", tools: { [tool]: { calls: 20 } }, per: "user", windowMs: DAY }),
  ];
}
