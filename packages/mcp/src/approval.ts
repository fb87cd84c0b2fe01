// Asks the person at the client to approve a call, through elicitation.
import type { ConfirmationRequest, ToolCall } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import { describeRequest } from "@baluster/core/toolkit";
import { type Admission, admission } from "./exchange.js";
import type { Fields } from "./protocol.js";

/** The call's id goes in the key of the input request, so that the tool can still use `requestState`. */
const KEY = "baluster-approval:";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const CANNOT_ASK = "This client cannot ask for one, as it does not support elicitation.";

/** JSON has no bigint, which is how the proxy keeps a long integer exact. */
const showable = (args: unknown): unknown =>
  JSON.parse(JSON.stringify(args, (_, value) => (typeof value === "bigint" ? `${value}` : value)));

const FORM = {
  type: "object",
  properties: { approve: { type: "boolean", title: "Run this tool call" } },
  required: ["approve"],
};

/**
 * Shows the arguments as the client sent them, and no reason. The request's own arguments may hold revealed values,
 * and its reason may name a limit that the client should not learn.
 */
const question = ({ args }: ToolCall, request: ConfirmationRequest) => ({
  mode: "form",
  message: describeRequest({ ...request, args: showable(args), reason: "it needs approval" }),
  requestedSchema: FORM,
});

/** The client that made a call, as far as asking for approval goes. */
export interface Caller {
  /** From revision 2026-07-28, a question is a result, and the client calls again with the answer. */
  readonly asksInResults: boolean;
  readonly capabilities: unknown;
  /** The answers that came with this call. */
  readonly inputResponses: Fields | undefined;
  /** Who answers, for the audit log. */
  readonly person?: string | undefined;
  /** Checks the text of a refusal, if that is not to count as the tool's result. */
  readonly refusalRun?: GuardedRun;
  elicit(params: Fields, timeoutMs: number): Promise<unknown>;
}

function canShowForm({ capabilities }: Caller): boolean {
  const { elicitation } = Object(capabilities);
  // A client that names no mode has forms.
  return !!elicitation && (!!elicitation.form || !elicitation.url);
}

async function resume(
  run: GuardedRun,
  caller: Caller,
  call: ToolCall,
  response: unknown,
): Promise<Admission> {
  const { action, content } = Object(response);
  const answer = { approved: action === "accept" && content?.approve === true, by: caller.person };
  return admission(caller.refusalRun ?? run, call, await run.call(call, { answer, mustHavePaused: true }));
}

/** Leaves out an answer to the question about approval, which the tool did not ask. */
export function withoutApproval(responses: Fields | undefined): Fields | undefined {
  return Object.keys(responses ?? {}).some((key) => key.startsWith(KEY)) ? undefined : responses;
}

/** Checks a call, and asks for approval if a guard wants it. Without a "yes", the call does not run. */
export async function admit(run: GuardedRun, caller: Caller, call: ToolCall): Promise<Admission> {
  const answered = Object.entries(caller.inputResponses ?? {}).find(([key]) => key.startsWith(KEY));
  if (answered) return resume(run, caller, { ...call, id: answered[0].slice(KEY.length) }, answered[1]);

  const verdict = await run.call(call, { fromModel: true });
  const { refusalRun = run } = caller;
  if (verdict.action !== "ask") return admission(refusalRun, call, verdict);
  if (!canShowForm(caller))
    return admission(refusalRun, call, { ...verdict, message: `${verdict.message} ${CANNOT_ASK}` });
  const params = question(call, verdict.request);
  if (caller.asksInResults) {
    const inputRequests = { [KEY + call.id]: { method: "elicitation/create", params } };
    return { result: { resultType: "input_required", inputRequests } };
  }
  let response: unknown;
  try {
    response = await caller.elicit(
      params,
      Math.min(verdict.request.expiresAt - Date.now(), LONGEST_TIMER_MS),
    );
  } catch {
    return admission(refusalRun, call, verdict);
  }
  return resume(run, caller, call, response);
}
