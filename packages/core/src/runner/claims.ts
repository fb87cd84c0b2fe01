import { failure } from "../contract/error.js";
import type { Blocked } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import { fingerprint } from "../state/fingerprint.js";
import type { Store, StoreWrite } from "../state/store.js";
import { consult } from "./consult.js";
import { type Outcome, Run } from "./run.js";
import type { Step } from "./steps.js";

/** A guard's decision that is not final until a person has answered or the store has been written. */
export interface Claim {
  readonly step: Step;
  /** The call as this guard was shown it. */
  readonly given: ToolCall;
  readonly outcome: Outcome<ToolCall>;
  /** Whether the guard has asked, or may have. It stays true, so that a rejection holds even if the guard stops asking. */
  readonly mayHaveAsked: boolean;
}

/** The writes that one guard wants made. */
export interface Proposal {
  readonly name: string;
  readonly writes: readonly StoreWrite[];
}

/** What the guards said when they were asked again. Nothing of it is in the trace until `adopt`. */
export interface Review {
  readonly claims: readonly Claim[];
  /** The guards whose action is not what it was. */
  readonly changed: readonly (Claim & { readonly durationMs: number })[];
  readonly blockedBy?: Claim;
}

export const writesOf = (outcome: Outcome): readonly StoreWrite[] =>
  ("writes" in outcome && outcome.writes) || [];

const mayHaveAsked = (outcome: Outcome): boolean =>
  outcome.action === "confirm" || ("mayHaveAsked" in outcome && !!outcome.mayHaveAsked);

/** Undefined if the decision needs neither a person nor a write. */
export function claimOf(step: Step, outcome: Outcome<ToolCall>, given: ToolCall): Claim | undefined {
  const claim = { step, given, outcome, mayHaveAsked: mayHaveAsked(outcome) };
  return claim.mayHaveAsked || writesOf(outcome).length > 0 ? claim : undefined;
}

/**
 * One write for each key, or undefined if a key changed between two guards' reads of it. Guards with the same
 * name, such as a soft and a hard budget, share a record, and the last one's write is used.
 */
export function combinedWrites(proposals: readonly Proposal[]): StoreWrite[] | undefined {
  const byKey = new Map<string, { name: string; write: StoreWrite }>();
  for (const { name, writes } of proposals) {
    for (const write of writes) {
      const other = byKey.get(write.key);
      if (other && other.write.expected !== write.expected) return undefined;
      if (other && other.name !== name && other.write.value !== write.value) {
        throw failure(`${other.name} and ${name} write different values to one store key`);
      }
      byKey.set(write.key, { name, write });
    }
  }
  return Array.from(byKey.values(), ({ write }) => write);
}

export const claimedWrites = (claims: readonly Claim[]): StoreWrite[] | undefined =>
  combinedWrites(claims.map(({ step, outcome }) => ({ name: step.name, writes: writesOf(outcome) })));

/** Whether the same guards ask for confirmation in both. */
export const asksTheSame = (before: readonly Claim[], after: readonly Claim[]): boolean =>
  before.every(
    ({ outcome, mayHaveAsked }, at) =>
      (outcome.action === "confirm") === (after[at]?.outcome.action === "confirm") &&
      mayHaveAsked === after[at]?.mayHaveAsked,
  );

async function leaveSameCall({ given, outcome }: Claim, next: Outcome<ToolCall>): Promise<boolean> {
  const [before, after] = [outcome, next].map((one) => (one.action === "transform" ? one.value : given));
  return before === after || (await fingerprint(before)) === (await fingerprint(after));
}

/** Asks the guards that write again, with this store in their context. The other guards' decisions stand. */
export async function review(checked: Run, before: readonly Claim[], store: Store): Promise<Review> {
  const run = new Run({ ...checked.setup, store }, checked.stage, checked.context, checked.preview);
  const claims = [...before];
  const changed: Review["changed"][number][] = [];
  for (const [at, old] of before.entries()) {
    if (writesOf(old.outcome).length === 0) continue;
    const started = performance.now();
    const outcome = await consult(run, old.step, old.given);
    const claim = { ...old, outcome, mayHaveAsked: old.mayHaveAsked || mayHaveAsked(outcome) };
    if (outcome.action !== old.outcome.action)
      changed.push({ ...claim, durationMs: performance.now() - started });
    if (run.verdict(old.step, outcome)) return { claims, changed, blockedBy: claim };
    // The other guards judged the first rewrite, so a different one must not run.
    if (!(await leaveSameCall(old, outcome))) {
      throw failure(`${old.step.name} rewrote the call differently after the store changed`);
    }
    claims[at] = claim;
  }
  return { claims, changed };
}

/** Puts a review in the trace, and gives its block if it has one. */
export function adopt(run: Run, { changed, blockedBy }: Review): Blocked | undefined {
  for (const { step, outcome, durationMs } of changed) run.record(step.name, outcome, durationMs);
  return blockedBy && run.verdict(blockedBy.step, blockedBy.outcome);
}
