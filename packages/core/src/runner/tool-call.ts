import type { Question } from "../approvals/ask-inline.js";
import { type CallIdentity, identify } from "../approvals/call-identity.js";
import { type Confirmation, confirmation } from "../approvals/confirmation.js";
import { type RequestLocks, withRequestLock } from "../approvals/request-lock.js";
import { failure, GuardrailError } from "../contract/error.js";
import type { Blocked, Pending, Result } from "../contract/result.js";
import { isPromise, type ToolCall } from "../contract/values.js";
import { backOff } from "../queue/commit.js";
import { MOST_REFUSALS } from "../queue/ticket.js";
import { AbandonedCalls } from "../spending/abandoned.js";
import { type Settlement, type SpendingSetup, spend } from "../spending/spend.js";
import { pace } from "../text/pace.js";
import { runGuards } from "./check.js";
import { adopt, type Claim, claimOf, review } from "./claims.js";
import { outcomeOfThrow, type Run, type Setup } from "./run.js";
import type { RunnerOptions } from "./runner.js";
import { snapshotCall } from "./snapshot.js";
import { wait } from "./wait.js";

/** What one runner keeps for all of its tool calls. */
export interface CallSetup extends SpendingSetup {
  readonly locks: RequestLocks;
}

/** Long enough for a large burst to be served, since a call that gives up is a false block. */
const LEAST_DEFAULT_QUEUE_TIMEOUT_MS = 30_000;
const NO_APPROVAL: Confirmation = { action: "spend", writes: [] };

export const setUpCalls = (
  { storeTimeoutMs }: Setup,
  { queueTimeoutMs, giveBackWithinMs }: Pick<RunnerOptions, "queueTimeoutMs" | "giveBackWithinMs">,
): CallSetup => ({
  queueTimeoutMs: queueTimeoutMs ?? Math.max(2 * storeTimeoutMs, LEAST_DEFAULT_QUEUE_TIMEOUT_MS),
  giveBackWithinMs,
  abandoned: new AbandonedCalls(),
  locks: new Map(),
});

/** The claim whose guard is named when the call is held or refused. */
const speaker = (claims: readonly Claim[]): Claim | undefined =>
  claims.find(({ outcome }) => outcome.action === "confirm") ?? claims.find((claim) => claim.mayHaveAsked);

/** How the call's request is stored. Undefined if no guard asks and the call cannot be identified. */
async function identityOf({ run, call }: Settlement, isAsked: boolean): Promise<CallIdentity | undefined> {
  const withId = async (id: string) => pace(identify({ ...call, id }, run.context, run.setup), run.context);
  // A call without an id gets a random one, so an inline answer counts for this check only.
  if (isAsked) return withId(call.id || crypto.randomUUID());
  if (!call.id) return undefined;
  return withId(call.id).catch((error) => {
    // A call past a limit blocks, since it may have been rejected where the limit was higher.
    if (GuardrailError.is(error) && error.code === "violation") throw error;
    return undefined;
  });
}

/** Reads or opens the call's request. */
async function confirmed(settlement: Settlement & { identity?: CallIdentity }): Promise<Confirmation> {
  const { run, spending, call, claims } = settlement;
  const asker = speaker(claims);
  if (!asker) return NO_APPROVAL;
  if (!spending.abandoned.isEmpty) await spending.abandoned.restore(run, call);
  const questions = claims.flatMap(({ step, outcome }): Question[] =>
    outcome.action === "confirm" ? [{ step, decision: outcome }] : [],
  );
  settlement.identity ??= await identityOf(settlement, questions.length > 0);
  const { identity } = settlement;
  return identity ? confirmation(run, call, identity, asker.step, questions) : NO_APPROVAL;
}

/** Gets the call its approval and spends it. Undefined means that the call may run. */
async function settle(settlement: Settlement, locks: RequestLocks): Promise<Blocked | Pending | undefined> {
  const { run } = settlement;
  const { signal } = run.context;
  for (let attempt = 0; attempt < MOST_REFUSALS; attempt++) {
    if (attempt > 2) await backOff(attempt);
    signal?.throwIfAborted();
    const approval = await wait(confirmed(settlement), { signal });
    if (approval.action === "block" || approval.action === "confirm") return approval;
    if (approval.action === "spend") {
      const outcome = await spend(settlement, approval);
      if (outcome === "again") continue;
      return outcome === "spent" ? undefined : outcome;
    }
    if (approval.action === "ask") {
      await wait(withRequestLock(locks, approval.id, signal, approval.ask), { signal });
    }
    // A person may have taken minutes, or another check may have changed the request, so budgets are read again.
    const reviewed = await review(run, settlement.claims, run.setup.store);
    settlement.claims = reviewed.claims;
    const blocked = adopt(run, reviewed);
    if (blocked) return blocked;
  }
  throw failure(`the store refused the write ${MOST_REFUSALS} times`);
}

/** Runs the guards on a call. If none blocks, it then handles their questions and makes their writes. */
export async function checkToolCall<Call extends ToolCall>(
  run: Run,
  calls: CallSetup,
  given: Call,
): Promise<Result<Call>> {
  const { signal } = run.context;
  let call: Call;
  try {
    // A small call is copied at once, before its owner can change it.
    const copied = pace(snapshotCall(given), run.context);
    call = isPromise(copied) ? await copied : copied;
  } catch (error) {
    signal?.throwIfAborted();
    // A getter or toJSON in the arguments threw.
    return run.refuse("limits", outcomeOfThrow(error));
  }
  // Before the guards run, or a budget would still count the earlier check. If this fails, so will the store's next use.
  if (!calls.abandoned.isEmpty)
    await wait(
      calls.abandoned.restore(run, call).catch(() => {}),
      { signal },
    );

  const claims: Claim[] = [];
  let concealed: ToolCall | undefined;
  const result = await runGuards(run, call, (step, outcome, shown) => {
    if (step.reveals && outcome.action === "transform") concealed ??= shown;
    const claim = claimOf(step, outcome, shown);
    if (claim) claims.push(claim);
  });
  const [first] = claims;
  if (result.action === "block" || !first) return result;
  const settlement: Settlement = { run, spending: calls, call: result.value, claims };
  try {
    const held = await settle(settlement, calls.locks);
    return held?.action === "confirm" && concealed
      ? { ...held, concealedArgs: concealed.args }
      : (held ?? result);
  } catch (error) {
    signal?.throwIfAborted();
    const { name, guard } = (speaker(settlement.claims) ?? first).step;
    const blocked = run.refuse(name, outcomeOfThrow(error));
    return { ...blocked, userMessage: guard.userMessage ?? blocked.userMessage };
  }
}
