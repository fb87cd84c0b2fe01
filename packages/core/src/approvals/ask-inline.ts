import type { Confirm } from "../contract/decision.js";
import { failure } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import type { Run } from "../runner/run.js";
import type { Step } from "../runner/steps.js";
import { wait } from "../runner/wait.js";
import { pace } from "../text/pace.js";
import { offerAnswer, type Reply } from "./answers.js";
import { asJsonInSteps } from "./as-json.js";
import { readRequest } from "./records.js";
import type { ConfirmationRequest } from "./request.js";

export interface Question {
  readonly step: Step;
  readonly decision: Confirm;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

async function askOne(run: Run, { step, decision }: Question, request: ConfirmationRequest): Promise<Reply> {
  const { signal } = run.context;
  const own = await pace(asJsonInSteps(request), run.context);
  signal?.throwIfAborted();
  const controller = new AbortController();
  const timeoutMs = Math.min(request.expiresAt - Date.now(), step.guard.timeoutMs ?? LONGEST_TIMER_MS);
  const asked = Promise.resolve(decision.ask?.(own, controller.signal));
  const given = await wait(asked, { signal, timeoutMs, controller, subject: "the question" });
  const reply = typeof given === "boolean" ? { approved: given } : given;
  if (!isObject(reply) || typeof reply.approved !== "boolean") {
    throw failure("ask must return true, false or { approved }");
  }
  const { approved, by, reason } = reply;
  return approved ? { state: "approved", by } : { state: "rejected", by, reason };
}

/** Stores the answer to a request that has none yet. Every distinct `ask` must give a yes. */
export async function askInline(
  run: Run,
  questions: readonly [Question, ...Question[]],
  request: ConfirmationRequest,
): Promise<void> {
  const { context, setup } = run;
  const { approval } = await readRequest(setup.store, request.id, context);
  if (approval.state !== "pending") return;
  let reply: Reply = { state: "approved" };
  for (const [at, question] of questions.entries()) {
    const isFirst = questions.findIndex(({ decision }) => decision.ask === question.decision.ask) === at;
    if (isFirst && reply.state === "approved") reply = await askOne(run, question, request);
  }
  await offerAnswer(setup, request.id, context, reply);
}
