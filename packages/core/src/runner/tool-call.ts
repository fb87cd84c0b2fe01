import { failure } from "../contract/error.js";
import type { Blocked, Result } from "../contract/result.js";
import type { ToolCall } from "../contract/values.js";
import type { StoreWrite } from "../state/store.js";
import { copy } from "../text/containers.js";
import { runGuards } from "./check.js";
import { type Confirmation, confirmation, type Question } from "./confirmation.js";
import { consult } from "./consult.js";
import { type Outcome, outcomeOfThrow, type Run } from "./run.js";
import type { Step } from "./steps.js";
import { wait } from "./wait.js";

/** A guard whose decision waits on a person or on the store. */
interface Claim {
  readonly step: Step;
  readonly given: ToolCall;
  outcome: Outcome<ToolCall>;
}

const MOST_ATTEMPTS = 200;

const writesOf = (outcome: Outcome): readonly StoreWrite[] => ("writes" in outcome && outcome.writes) || [];

function distinct(writes: readonly StoreWrite[]): StoreWrite[] {
  const byKey = new Map<string, StoreWrite>();
  for (const write of writes) {
    if ((byKey.get(write.key) ?? write).value !== write.value) {
      throw failure("two guards write different values to one store key: give them different names");
    }
    byKey.set(write.key, write);
  }
  return [...byKey.values()];
}

/** Asks again the guards whose decisions rest on the store, which has changed. The others are not rerun. */
async function reconsider(run: Run, claims: readonly Claim[]): Promise<Blocked | undefined> {
  for (const claim of claims.filter(({ outcome }) => writesOf(outcome).length > 0)) {
    const started = performance.now();
    const outcome = await consult(run, claim.step, claim.given);
    if (outcome.action !== claim.outcome.action)
      run.record(claim.step.name, outcome, performance.now() - started);
    claim.outcome = outcome;
    const blocked = run.verdict(claim.step, outcome);
    if (blocked) return blocked;
  }
  return undefined;
}

type Progress = Exclude<Confirmation, { action: "spend" }> | undefined;

/** Spends the approval and all budgets in one write. Undefined means that the call may run. */
async function spend(run: Run, call: ToolCall, claims: readonly Claim[], checkId: string): Promise<Progress> {
  const [question, ...more] = claims.flatMap(({ step, outcome }): Question[] =>
    outcome.action === "confirm" ? [{ step, decision: outcome }] : [],
  );
  const confirmed = question && (await confirmation(run, call, [question, ...more], checkId));
  if (confirmed && confirmed.action !== "spend") return confirmed;
  const writes = distinct([
    ...claims.flatMap(({ outcome }) => writesOf(outcome)),
    ...(confirmed?.writes ?? []),
  ]);
  run.context.signal?.throwIfAborted();
  if (writes.length > 0 && !run.preview && !(await run.setup.store.compareAndSet(writes))) {
    return { action: "retry" };
  }
  confirmed?.onSpent();
  return undefined;
}

export type Queues = Map<string, Promise<unknown>>;

/** Calls that lost a race for one key retry in turn, so n of them cost n attempts and not n squared. */
function inTurn<T>(run: Run, queues: Queues, key: string, work: () => Promise<T>): Promise<T> {
  const before = queues.get(key) ?? Promise.resolve();
  const patience = { signal: run.context.signal, timeoutMs: run.setup.storeTimeoutMs };
  const result = Promise.resolve(wait(before, patience)).then(work, work);
  const leave = () => queues.get(key) === done && queues.delete(key);
  const done: Promise<unknown> = result.then(leave, leave);
  queues.set(key, done);
  return result;
}

async function settle(run: Run, queues: Queues, call: ToolCall, claims: readonly Claim[]) {
  const checkId = call.id ? "" : crypto.randomUUID();
  const retry = async (): Promise<Progress> => {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      // Random pauses keep processes from colliding in step.
      if (attempt > 2)
        await new Promise((resume) => setTimeout(resume, Math.random() * Math.min(attempt, 20)));
      const progress = (await reconsider(run, claims)) ?? (await spend(run, call, claims, checkId));
      if (progress?.action !== "retry") return progress;
    }
    throw failure(`the store refused the write ${MOST_ATTEMPTS} times`);
  };
  const contested = claims.flatMap(({ outcome }) => writesOf(outcome))[0]?.key;
  let progress = await spend(run, call, claims, checkId);
  while (progress?.action === "ask" || progress?.action === "retry") {
    if (progress.action === "ask") await progress.ask();
    progress = await (contested === undefined ? retry() : inTurn(run, queues, contested, retry));
  }
  return progress;
}

export async function checkToolCall<Call extends ToolCall>(
  run: Run,
  queues: Queues,
  call: Call,
): Promise<Result<Call>> {
  const claims: Claim[] = [];
  // A copy, so that what was checked is what runs even if the caller's object changes meanwhile.
  const result = await runGuards(run, copy(call), (step, outcome, given) => {
    if (outcome.action === "confirm" || writesOf(outcome).length > 0) claims.push({ step, given, outcome });
  });
  const [first] = claims;
  if (result.action === "block" || !first) return result;
  try {
    return (await settle(run, queues, result.value, claims)) ?? result;
  } catch (error) {
    run.context.signal?.throwIfAborted();
    return run.refuse(first.step.name, outcomeOfThrow(error));
  }
}
