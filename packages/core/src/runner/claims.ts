import { failure } from "../contract/error.js";
import type { Blocked } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import { fingerprint } from "../state/fingerprint.js";
import type { StoreWrite } from "../state/store.js";
import { consult } from "./consult.js";
import type { Outcome, Run } from "./run.js";
import type { Step } from "./steps.js";

/** A guard's decision that waits on a person or on the store. */
export interface Claim {
  readonly step: Step;
  readonly given: ToolCall;
  outcome: Outcome<ToolCall>;
  /** Stays true, so that a person's "no" holds if the guard changes its mind meanwhile. */
  mayHaveAsked: boolean;
}

export const writesOf = (outcome: Outcome): readonly StoreWrite[] =>
  ("writes" in outcome && outcome.writes) || [];

const mayHaveAsked = (outcome: Outcome): boolean =>
  outcome.action === "confirm" || ("mayHaveAsked" in outcome && !!outcome.mayHaveAsked);

export function claimOf(step: Step, outcome: Outcome<ToolCall>, given: ToolCall): Claim | undefined {
  const claim = { step, given, outcome, mayHaveAsked: mayHaveAsked(outcome) };
  return claim.mayHaveAsked || writesOf(outcome).length > 0 ? claim : undefined;
}

/**
 * One write for each key; undefined if a key changed between two guards' reads of it. Guards of one name,
 * such as a soft and a hard budget, keep a record together, and the last one's write stands.
 */
export function combinedWrites(claims: readonly Claim[]): StoreWrite[] | undefined {
  const byKey = new Map<string, { name: string; write: StoreWrite }>();
  for (const { step, outcome } of claims) {
    for (const write of writesOf(outcome)) {
      const other = byKey.get(write.key);
      if (other && other.write.expected !== write.expected) return undefined;
      if (other && other.name !== step.name && other.write.value !== write.value) {
        throw failure(`${other.name} and ${step.name} write different values to one store key`);
      }
      byKey.set(write.key, { name: step.name, write });
    }
  }
  return Array.from(byKey.values(), ({ write }) => write);
}

async function leaveSameCall({ given, outcome }: Claim, next: Outcome<ToolCall>): Promise<boolean> {
  const [before, after] = [outcome, next].map((one) => (one.action === "transform" ? one.value : given));
  return before === after || (await fingerprint(before)) === (await fingerprint(after));
}

/** Asks again the guards whose decisions rest on the store, which has changed. The others are not rerun. */
export async function reconsider(run: Run, claims: readonly Claim[]): Promise<Blocked | undefined> {
  for (const claim of claims.filter(({ outcome }) => writesOf(outcome).length > 0)) {
    const { step } = claim;
    const started = performance.now();
    const outcome = await consult(run, step, claim.given);
    if (outcome.action !== claim.outcome.action) run.record(step.name, outcome, performance.now() - started);
    const blocked = run.verdict(step, outcome);
    if (blocked) return blocked;
    // The other guards judged the first rewrite, and the new writes belong to the second.
    if (!(await leaveSameCall(claim, outcome))) {
      throw failure(`${step.name} rewrote the call differently after the store changed`);
    }
    claim.outcome = outcome;
    claim.mayHaveAsked ||= mayHaveAsked(outcome);
  }
  return undefined;
}
