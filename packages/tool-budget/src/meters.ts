import { type GuardContext, GuardrailError } from "@baluster/core";
import {
  anyCaseToolMatcher,
  argumentIterator,
  argumentReadingsInSteps,
  type Steps,
  shouldYield,
} from "@baluster/core/toolkit";
import { type Amount, isAmount, total } from "./amount.js";
import type { ToolBudgetOptions } from "./options.js";

/** One limit on one thing that is counted. */
export interface Meter {
  /** The name or glob, as it was configured. */
  readonly tool: string;
  /** The argument that is summed; undefined counts calls. */
  readonly path: string | undefined;
  readonly limit: Amount;
  matches(name: string): boolean;
  /** Undefined if it counts calls. */
  readonly read: ReturnType<typeof argumentIterator> | undefined;
}

function* summed({ tool, path, read }: Meter, args: Record<string, unknown>): Steps<Amount> {
  let amounts: (number | string | bigint)[] = [];
  for (const { state, value } of read?.(args) ?? []) {
    if (state !== "present" || !isAmount(value)) {
      throw new GuardrailError(`${tool}: "${path}" must be a number or a decimal string, and not negative`);
    }
    amounts.push(value);
    if (!shouldYield()) continue;
    amounts = [total(amounts)];
    yield;
  }
  return total(amounts);
}

/** What a call costs on each meter. Throws a `GuardrailError`, which blocks, if an amount is missing or invalid. */
export function* costsOf(meters: readonly Meter[], args: unknown, context: GuardContext): Steps<Amount[]> {
  const firstSum = meters.find(({ read }) => read);
  const readings = firstSum ? yield* argumentReadingsInSteps(args, context) : [];
  if (!readings) {
    throw new GuardrailError(`${firstSum?.tool}: the arguments are not a JSON object with distinct keys`);
  }
  const costs: Amount[] = [];
  for (const meter of meters) {
    let cost = "1";
    // A number with more digits than JavaScript keeps is charged rounded up, which is the last reading.
    for (const reading of meter.read ? readings : []) cost = yield* summed(meter, reading);
    costs.push(cost);
  }
  return costs;
}

export function metersOf(tools: ToolBudgetOptions["tools"]): Meter[] {
  return Object.entries(tools).flatMap(([tool, { calls, sum = {} }]) => {
    const matches = anyCaseToolMatcher(tool, Object.keys(tools));
    const sums = Object.entries(sum).map(
      ([path, limit]): Meter => ({
        tool,
        path,
        limit: total([limit]),
        matches,
        read: argumentIterator(path),
      }),
    );
    if (calls === undefined) return sums;
    return [{ tool, path: undefined, limit: total([calls]), matches, read: undefined }, ...sums];
  });
}
