// One guarded request, the same on a server, in a client and in the proxy.

import { GuardrailError, type Store, type ToolCall } from "@baluster/core";
import type { CallName, CallVerdict, GuardedRun } from "@baluster/core/adapter";
import {
  CALL_TOOL,
  errorResult,
  type Fields,
  INVALID_PARAMS,
  isFields,
  isTask,
  needsInput,
  protocolError,
} from "./protocol.js";
import { checkError, checkResult } from "./results.js";
import { issueTicket, isTicket, takeRound } from "./rounds.js";

/** The call runs under this id with these arguments, or the caller gets `result` in its place. */
export type Admission = { readonly id: string; readonly args: unknown } | { readonly result: Fields };

export interface Exchange {
  readonly run: GuardedRun;
  readonly store: Store;
  readonly params: Fields;
  readonly requestState: unknown;
  /** Set where a task's result will be checked when it is fetched, so a task is not reported as unread. */
  readonly followsTasks?: boolean;
  /** Checks a new call, and gets a person's approval if a guard wants it. */
  admit(call: ToolCall): Promise<Admission>;
  send(call: CallName, params: Fields, requestState: unknown): Promise<Fields>;
}

const STALE = "The tool did not run. This call was already continued, has changed, or has expired.";

export async function admission(run: GuardedRun, call: CallName, verdict: CallVerdict): Promise<Admission> {
  if (verdict.action === "run") return { id: call.id, args: verdict.args };
  // A guard's reason may quote revealed arguments, and what a client is told can go straight to a model.
  const told = await run.result(call, verdict.message, { isError: true });
  const message =
    told.action === "pass" && typeof told.value === "string" ? told.value : "The tool did not run.";
  return { result: errorResult(message) };
}

async function send(exchange: Exchange, call: ToolCall, params: Fields, requestState: unknown) {
  try {
    return await exchange.send({ id: call.id, name: call.name }, params, requestState);
  } catch (error) {
    throw exchange.run.context.signal?.aborted ? error : await checkError(exchange.run, call, error);
  }
}

function callIn({ name, arguments: args = {} }: Fields): ToolCall {
  // The SDK has not validated the params yet. Refuse any shape that guards and the SDK might read differently.
  if (typeof name === "string" && isFields(args)) return { id: crypto.randomUUID(), name, args };
  throw protocolError(
    INVALID_PARAMS,
    "[baluster] a tool call needs a name, and arguments that are an object",
  );
}

async function callTool(exchange: Exchange): Promise<Fields> {
  const { run, store, params, requestState } = exchange;
  const written = callIn(params);
  const round = isTicket(requestState)
    ? ((await takeRound(run, store, written, requestState)) ?? { result: errorResult(STALE) })
    : { requestState, ...(await exchange.admit(written)) };
  if ("result" in round) return round.result;

  const call = { id: round.id, name: written.name, args: round.args };
  const checkedParams = round.args === written.args ? params : { ...params, arguments: round.args };
  const raw = await send(exchange, call, checkedParams, round.requestState);
  if (exchange.followsTasks && isTask(raw)) return raw;
  let result: Fields;
  try {
    result = await checkResult(run, call, raw);
  } catch (error) {
    if (GuardrailError.is(error)) return errorResult(error.userMessage);
    throw error;
  }
  if (!needsInput(result)) return result;
  const next = { ...round, requestState: result.requestState };
  return { ...result, requestState: await issueTicket(run, store, written, next) };
}

/** A resource or a prompt is checked as the result of a tool named for its method. It has no error result, so a block throws. */
export async function guardExchange(method: string, exchange: Exchange): Promise<Fields> {
  if (method === CALL_TOOL) return callTool(exchange);
  const { _meta, ...args } = exchange.params;
  const call = { id: crypto.randomUUID(), name: method, args };
  return checkResult(exchange.run, call, await send(exchange, call, exchange.params, exchange.requestState));
}
