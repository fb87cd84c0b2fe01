import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Stage } from "@baluster/core";
import { pathsHolding, type Reached, reach } from "./reach.js";

/** Fragments of the policy's values, so that one which leaks in part is caught too. */
export const PERSONAL_DATA = /jane\.|(?<![\w-])4111(?![\w-])| 1111\b|(?<![\w.-])2671(?![\w-])/;

export function assertAbsent(reached: readonly Reached[], pattern: RegExp): void {
  const paths = pathsHolding(reached, pattern);
  assert.ok(paths.length === 0, `${pattern} can be reached at ${paths.slice(0, 8).join(", ")}`);
}

export const assertClean = (value: unknown, name: string): void =>
  assertAbsent(reach(value, name), PERSONAL_DATA);

export function assertHolds(text: string | undefined, part: string): void {
  assert.ok(text?.includes(part), `expected ${JSON.stringify(part)} in ${text}`);
}

export const assertBlocked = (run: Promise<unknown>, stage: Stage, code = "violation"): Promise<void> =>
  assert.rejects(
    run,
    { name: "GuardrailError", stage, code },
    `expected a GuardrailError at the stage ${stage}`,
  );

const PATIENCE_MS = 20_000;

export async function until(holds: () => boolean, what: string): Promise<void> {
  const start = Date.now();
  while (!holds()) {
    assert.ok(Date.now() - start < PATIENCE_MS, `gave up waiting until ${what}`);
    await sleep(5);
  }
}
