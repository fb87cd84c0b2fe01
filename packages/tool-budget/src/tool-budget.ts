import { allow, block, confirm, defineGuard, type GuardFactory } from "@baluster/core";
import { pace, requireId, storeKey } from "@baluster/core/toolkit";
import { type Amount, exceeds } from "./amount.js";
import { charge } from "./ledger.js";
import { costsOf, type Meter, metersOf } from "./meters.js";
import { options, type ToolBudgetOptions } from "./options.js";
import { giveBack, type Receipt } from "./receipt.js";

const NAME = "toolBudget";

/**
 * Limits how often tools run and how much they spend. Only a call that is let through counts.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { toolBudget } from "@baluster/tool-budget";
 *
 * // In each conversation: at most 3 refunds, of 100 in all.
 * createRunner({ guards: [toolBudget({ tools: { refund: { calls: 3, sum: { amount: 100 } } } })] });
 * ```
 */
export const toolBudget: GuardFactory<ToolBudgetOptions> = /* @__PURE__ */ defineGuard({
  name: NAME,
  options,
  create({ tools, per = "conversation", windowMs, onExceed = "block", ask, expiresInMs }, { name = NAME }) {
    const meters = metersOf(tools);
    const scope = `${per === "all" ? "in all" : `per ${per}`}${windowMs ? ` within ${windowMs} ms` : ""}`;
    const overrun = ({ tool, path, limit }: Meter) =>
      `${tool}: this call would take ${path ? `the sum of "${path}"` : "the number of calls"} past its budget of ${limit} ${scope}`;

    return {
      giveBack,
      async toolCall(call, context) {
        const applying = meters.filter((meter) => meter.matches(call.name));
        if (applying.length === 0) return allow();
        const owner = per === "all" ? undefined : requireId(context, `${per}Id`);
        const amounts = await pace(costsOf(applying, call.args, context), context);
        const costs = applying.map((meter, at) => ({
          meter,
          cost: amounts[at] as Amount,
          // The limit is not in the key, so that changing it keeps what was spent.
          key: storeKey("budget", name, per, owner, meter.tool, meter.path, windowMs),
        }));

        const stored = await context.store.get(costs.map(({ key }) => key));
        const spentAt = Date.now();
        const overruns: string[] = [];
        const writes = costs.map(({ meter, cost, key }, at) => {
          const { used, value, ttlMs } = charge(stored[at], cost, windowMs, spentAt);
          if (exceeds(used, meter.limit)) overruns.push(overrun(meter));
          return { key, expected: stored[at], value, ttlMs };
        });

        const receipt: Receipt = { spentAt, windowMs, costs: costs.map(({ key, cost }) => [key, cost]) };
        if (overruns.length === 0) return allow({ writes, receipt, mayHaveAsked: onExceed === "confirm" });
        const reason = overruns.join("; ");
        return onExceed === "confirm"
          ? confirm(reason, { writes, receipt, ask, expiresInMs })
          : block(reason);
      },
    };
  },
});
