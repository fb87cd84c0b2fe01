// A client's request on its way to the server, and the server's result on its way back.
import type { ToolCall } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import { admit, type Caller, withoutApproval } from "../approval.js";
import { checkDescriptions } from "../descriptions.js";
import { guardExchange } from "../exchange.js";
import { fitOutputSchema } from "../output-schema.js";
import {
  CALL_TOOL,
  CLIENT_CAPABILITIES,
  type Fields,
  GUARDED_METHODS,
  isFields,
  PROTOCOL_VERSION,
  STATELESS_REVISION,
} from "../protocol.js";
import { checkError, checkResult, cleanBookkeeping } from "../results.js";
import { isListing, LISTINGS, reportSent } from "../unread.js";
import { CANCELLED, type Request } from "./peer.js";
import { type Session, shownMethod } from "./session.js";

/** Sends the request to the server with these params, and gives its result. */
export type Forward = (params: Fields | undefined) => Promise<Fields>;

/** Requests of the protocol itself. They carry no text, and their results describe the server or a task. */
const HOUSEKEEPING =
  /^(initialize|server\/discover|ping|logging\/setLevel|resources\/(un)?subscribe|subscriptions\/listen|tasks\/(get|list|cancel|result))$/;

const isStateless = ({ params }: Request): boolean =>
  `${Object(params?._meta)[PROTOCOL_VERSION] ?? ""}` >= STATELESS_REVISION;

function callerOf(
  { client, clientCapabilities, textRun }: Session,
  run: GuardedRun,
  request: Request,
): Caller {
  const { _meta, inputResponses } = request.params ?? {};
  const asksInResults = isStateless(request);
  return {
    asksInResults,
    capabilities: asksInResults ? Object(_meta)[CLIENT_CAPABILITIES] : clientCapabilities,
    inputResponses: isFields(inputResponses) ? inputResponses : undefined,
    refusalRun: textRun,
    person: run.context.userId,
    async elicit(params, timeoutMs) {
      // Random, so that it is never the id of one of the server's own requests.
      const id = `baluster-${crypto.randomUUID()}`;
      const expiry = new AbortController();
      const timer = setTimeout(() => expiry.abort(), timeoutMs);
      const { signal } = run.with({ signal: expiry.signal }).context;
      try {
        return await client.request({ id, method: "elicitation/create", params }, signal);
      } finally {
        clearTimeout(timer);
        if (signal?.aborted) client.send({ method: CANCELLED, params: { requestId: id } });
      }
    },
  };
}

/** A tool's call, a resource or a prompt. */
async function guarded(session: Session, run: GuardedRun, request: Request, forward: Forward) {
  const { method, params = {} } = request;
  const { store, tools, textRun } = session;
  const caller = callerOf(session, run, request);
  let sent: { call: ToolCall; result: Fields } | undefined;
  const checked = await guardExchange(method, {
    run,
    store,
    params,
    requestState: params.requestState,
    followsTasks: true,
    admit: (call) => admit(run, caller, call),
    async send(call, checkedParams, requestState) {
      const inputResponses = withoutApproval(caller.inputResponses);
      if (inputResponses) textRun.uninspected("toolCall", "a client's answer to the server");
      const result = await forward({ ...checkedParams, inputResponses, requestState });
      sent = { call: { ...call, args: checkedParams.arguments ?? {} }, result };
      return result;
    },
  });
  if (!sent) return checked;
  const { taskId } = Object(sent.result.task ?? sent.result);
  if (typeof taskId === "string") tools.callsByTask.set(taskId, sent.call);
  const cleaned = await cleanBookkeeping(textRun, sent.call, checked);
  if (method !== CALL_TOOL) return cleaned;
  return fitOutputSchema(sent.result, cleaned, (value) => tools.fitsOutput(params.name, value));
}

/** Any other request. Its params go to the server as they are. */
async function relayed(session: Session, run: GuardedRun, { method, params }: Request, forward: Forward) {
  const { tools, textRun } = session;
  const isKnown = HOUSEKEEPING.test(method) || isListing(method);
  if (method === LISTINGS.complete || (!isKnown && params))
    (isKnown ? textRun : run).uninspected("toolCall", `the params of ${shownMethod(method)}`);
  const task = method.startsWith("tasks/") ? tools.callsByTask.get(`${params?.taskId}`) : undefined;
  const call = task ?? { id: crypto.randomUUID(), name: method, args: {} };
  const asResult = async (result: Fields) =>
    cleanBookkeeping(textRun, call, await checkResult(run, call, result));

  let result: Fields;
  try {
    result = await forward(params);
  } catch (error) {
    throw run.context.signal?.aborted ? error : await checkError(task ? run : textRun, call, error);
  }
  if (!isKnown || method === "tasks/result") return asResult(result);
  if (method === LISTINGS.listTools) return checkDescriptions(textRun, method, await tools.listed(result));
  if (method !== "tasks/get" || !isFields(result.result)) return checkDescriptions(textRun, method, result);
  // In the stateless revision, a finished task holds its result.
  const { result: finished, ...status } = result;
  return { ...(await checkDescriptions(textRun, method, status)), result: await asResult(finished) };
}

/** Gives the result that the client may have, or throws the error that it may have. */
export async function answerClient(
  session: Session,
  request: Request,
  signal: AbortSignal,
  forward: Forward,
) {
  const { method, params = {} } = request;
  if (method === "initialize") session.clientCapabilities = params.capabilities;
  reportSent(session.textRun, method, params);
  const run = session.run.with({ signal });
  if (!GUARDED_METHODS.includes(method)) return relayed(session, run, request, forward);
  const result = await guarded(session, run, request, forward);
  // A refusal is the proxy's own result, and this revision wants every result to name its type.
  return isStateless(request) ? { resultType: "complete", ...result } : result;
}
