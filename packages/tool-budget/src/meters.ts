import { GuardrailError } from "@baluster/core";
import { anyCaseToolMatcher, argumentReader, argumentReadings } from "@baluster/core/toolkit";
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
  /** What a call costs. Throws a `GuardrailError`, which blocks, if an amount is missing or invalid. */
  cost(args: unknown): Amount;
}

function summed(tool: string, path: string): Meter["cost"] {
  const read = argumentReader(path);
  return (args) => {
    const readings = argumentReadings(args);
    if (!readings)
      throw new GuardrailError(`${tool}: the arguments are not a JSON object with distinct keys`);
    const totals = readings.map((reading) => {
      const values = read(reading).map(({ state, value }) => (state === "present" ? value : undefined));
      if (values.every(isAmount)) return total(values);
      throw new GuardrailError(`${tool}: "${path}" must be a number or a decimal string, and not negative`);
    });
    // A number with more digits than JavaScript keeps is charged rounded up, which is the last reading.
    return totals.at(-1) as Amount;
  };
}

export function metersOf(tools: ToolBudgetOptions["tools"]): Meter[] {
  return Object.entries(tools).flatMap(([tool, { calls, sum = {} }]) => {
    const matches = anyCaseToolMatcher(tool, Object.keys(tools));
    const sums = Object.entries(sum).map(
      ([path, limit]): Meter => ({ tool, path, limit: total([limit]), matches, cost: summed(tool, path) }),
    );
    if (calls === undefined) return sums;
    return [{ tool, path: undefined, limit: total([calls]), matches, cost: () => "1" }, ...sums];
  });
}
