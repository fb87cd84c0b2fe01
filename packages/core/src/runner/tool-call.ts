import type { Question } from "../approvals/ask-inline.js";
import { callHash } from "../approvals/call-identity.js";
import { type Approved, type Confirmation, confirmation } from "../approvals/confirmation.js";
import { allow } from "../contract/decision.js";
import { failure } from "../contract/error.js";
import type { Blocked, Pending, Result } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import { copy } from "../text/containers.js";
import { runGuards } from "./check.js";
import { type Claim, claimOf, combinedWrites, reconsider, writesOf } from "./claims.js";
import { outcomeOfThrow, type Run } from "./run.js";
import { inTurn, type Queues } from "./turns.js";

export type { Queues };

/** A call that no guard blocks, on its way through the store. */
interface Settlement {
  readonly run: Run;
  readonly call: ToolCall;
  readonly claims: readonly Claim[];
  hash?: string;
}

/** Undefined means that the call may run. */
type Progress = Exclude<Confirmation, { action: "spend" }> | undefined;

const MOST_ATTEMPTS = 200;
const RETRY = { action: "retry" } as const;
const NO_APPROVAL: Confirmation = { action: "spend", writes: [] };

/** The claim in whose name the call is held or refused. */
const speaker = (claims: readonly Claim[]): Claim | undefined =>
  claims.find(({ outcome }) => outcome.action === "confirm") ?? claims.find((claim) => claim.mayHaveAsked);

/** Undefined if nobody asks now and, as the call cannot be identified, nobody can have answered before. */
async function hashOf({ run, call }: Settlement, isAsked: boolean): Promise<string | undefined> {
  // Without a call id, an inline answer fits this one check.
  if (isAsked) return callHash({ ...call, id: call.id || crypto.randomUUID() }, run.context);
  return call.id ? callHash(call, run.context).catch(() => undefined) : undefined;
}

async function confirmed(settlement: Settlement): Promise<Confirmation> {
  const { run, call, claims } = settlement;
  const asker = speaker(claims);
  if (!asker) return NO_APPROVAL;
  const questions = claims.flatMap(({ step, outcome }): Question[] =>
    outcome.action === "confirm" ? [{ step, decision: outcome }] : [],
  );
  settlement.hash ??= await hashOf(settlement, questions.length > 0);
  return settlement.hash ? confirmation(run, call, settlement.hash, asker.step, questions) : NO_APPROVAL;
}

/** One event for each call that spends an approval, or for which a guard writes to the store. */
function auditSpending(run: Run, claims: readonly Claim[], approved: Approved | undefined): void {
  const writers = claims.filter(({ outcome }) => writesOf(outcome).length > 0).map(({ step }) => step.name);
  const guards = [...new Set(approved ? [approved.guard, ...writers] : writers)];
  if (guards.length > 0) run.audit({ type: "spending", guard: guards[0], guards, ...approved });
}

/** Spends the approval and all budgets in one write. */
async function spend(settlement: Settlement): Promise<Progress> {
  const { run, claims } = settlement;
  const claimed = combinedWrites(claims);
  if (!claimed) return RETRY;
  const approval = await confirmed(settlement);
  if (approval.action !== "spend") return approval;
  const writes = [...claimed, ...approval.writes];
  run.context.signal?.throwIfAborted();
  if (writes.length > 0 && !run.preview && !(await run.setup.store.compareAndSet(writes))) return RETRY;
  if (approval.approved) run.record(approval.approved.guard, allow({ reason: "approved" }), 0);
  if (!run.preview) auditSpending(run, claims, approval.approved);
  return undefined;
}

async function retry(settlement: Settlement): Promise<Progress> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    // Random pauses keep processes from colliding in step.
    if (attempt > 2) await new Promise((resume) => setTimeout(resume, Math.random() * Math.min(attempt, 20)));
    const progress = (await reconsider(settlement.run, settlement.claims)) ?? (await spend(settlement));
    if (progress?.action !== "retry") return progress;
  }
  throw failure(`the store refused the write ${MOST_ATTEMPTS} times`);
}

async function settle(settlement: Settlement, queues: Queues): Promise<Blocked | Pending | undefined> {
  const { run, claims } = settlement;
  const { signal } = run.context;
  const keys = claims.flatMap(({ outcome }) => writesOf(outcome).map(({ key }) => key));
  // A new call joins those that wait, or a steady flow of new ones could starve them.
  const mustWait = !run.preview && keys.some((key) => queues.has(key));
  let progress = mustWait ? RETRY : await spend(settlement);
  while (progress?.action === "ask" || progress?.action === "retry") {
    // Checks of one call take turns, so the first asks and the others find its answer.
    if (progress.action === "ask") await inTurn(queues, [progress.id], signal, progress.ask);
    progress = await inTurn(queues, keys, signal, () => retry(settlement));
  }
  return progress;
}

export async function checkToolCall<Call extends ToolCall>(
  run: Run,
  queues: Queues,
  call: Call,
): Promise<Result<Call>> {
  const claims: Claim[] = [];
  let concealed: ToolCall | undefined;
  // A copy, so that what was checked is what runs even if the caller's object changes meanwhile.
  const result = await runGuards(run, copy(call), (step, outcome, given) => {
    if (step.reveals && outcome.action === "transform") concealed ??= given;
    const claim = claimOf(step, outcome, given);
    if (claim) claims.push(claim);
  });
  const [first] = claims;
  if (result.action === "block" || !first) return result;
  try {
    const held = await settle({ run, call: result.value, claims }, queues);
    return held?.action === "confirm" && concealed
      ? { ...held, concealedArgs: concealed.args }
      : (held ?? result);
  } catch (error) {
    run.context.signal?.throwIfAborted();
    const { name, guard } = (speaker(claims) ?? first).step;
    const blocked = run.refuse(name, outcomeOfThrow(error));
    return { ...blocked, userMessage: guard.userMessage ?? blocked.userMessage };
  }
}
