// A server asks a person through elicitation.
import type { ConfirmationRequest, ToolCall } from "@baluster/core";
import type { GuardedRun, PersonAnswer } from "@baluster/core/adapter";
import { describeRequest } from "@baluster/core/toolkit";
import { type Admission, admission } from "./exchange.js";
import type { Fields } from "./protocol.js";
import { asksInResults, canShowForm, type HandlerContext, type SdkServer } from "./sdk-server.js";
import { OWN_QUESTION } from "./server-senders.js";

/** The key of an input request holds the call's id, which leaves `requestState` to the tool. */
const KEY = "baluster-approval:";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const FORM = {
  type: "object",
  properties: { approve: { type: "boolean", title: "Run this tool call" } },
  required: ["approve"],
};

/** The request's own arguments may hold revealed values, and its reason a limit that the client may not know. */
const question = ({ args }: ToolCall, request: ConfirmationRequest) => ({
  mode: "form",
  message: describeRequest({ ...request, args, reason: "it needs approval" }),
  requestedSchema: FORM,
});

function answerIn(response: unknown): PersonAnswer {
  const { action, content } = Object(response);
  return { approved: action === "accept" && content?.approve === true };
}

async function resume(run: GuardedRun, call: ToolCall, response: unknown): Promise<Admission> {
  return admission(run, call, await run.call(call, { answer: answerIn(response), mustHavePaused: true }));
}

/** The responses that are the tool's own. */
export function withoutApproval(responses: Fields | undefined): Fields | undefined {
  return Object.keys(responses ?? {}).some((key) => key.startsWith(KEY)) ? undefined : responses;
}

export async function admit(
  run: GuardedRun,
  server: SdkServer,
  context: HandlerContext,
  call: ToolCall,
): Promise<Admission> {
  const answered = Object.entries(context.mcpReq?.inputResponses ?? {}).find(([key]) => key.startsWith(KEY));
  if (answered) return resume(run, { ...call, id: answered[0].slice(KEY.length) }, answered[1]);

  const verdict = await run.call(call, { fromModel: true });
  if (verdict.action !== "ask" || !canShowForm(server, context)) return admission(run, call, verdict);
  const params = question(call, verdict.request);
  if (asksInResults(server)) {
    const inputRequests = { [KEY + call.id]: { method: "elicitation/create", params } };
    return { result: { resultType: "input_required", inputRequests } };
  }
  let response: unknown;
  try {
    response = await server.elicitInput(params, {
      relatedRequestId: context.mcpReq?.id ?? context.requestId,
      [OWN_QUESTION]: true,
      signal: run.context.signal,
      timeout: Math.min(verdict.request.expiresAt - Date.now(), LONGEST_TIMER_MS),
    });
  } catch {
    return admission(run, call, verdict);
  }
  return resume(run, call, response);
}
