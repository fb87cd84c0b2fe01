import type { Scope } from "../adapter/scope.js";
import { failure, GuardrailError } from "../contract/error.js";
import type { ToolCall } from "../contract/values.js";
import { fingerprint } from "../state/fingerprint.js";
import { decodeRecord, encodeRecord, storeKey } from "../state/records.js";
import { asJson } from "./as-json.js";
import { shownArguments } from "./call-identity.js";
import type { ConfirmationRequest } from "./request.js";

/** A person's answer, as a framework's approval flow hands it back. */
export interface PersonAnswer {
  /** Whether the person said yes. */
  readonly approved: boolean;
  /** Who answered, for the audit log. */
  readonly by?: string | undefined;
  /** Why they said no. The model is told. */
  readonly reason?: string | undefined;
}

/** What a person was asked about one call id. It is stored because a framework's approval carries only that id. */
export interface Pause {
  readonly requestId: string;
  /** The fingerprint of the tool's name and its arguments, as the model wrote them. */
  readonly call: string;
}

/** A pause outlives its request, so that a late answer is not taken for the answer to a new one. */
const REMEMBER_MS = 30 * 24 * 60 * 60 * 1000;

const keyOf = ({ context }: Scope, id: string): string =>
  storeKey("pause", context.userId, context.conversationId, id);

/** A call's fingerprint. It uses the JSON form, because that is what a stored history keeps. */
export const callPrint = ({ name, args }: ToolCall): Promise<string> =>
  fingerprint(asJson([name, shownArguments(args)]));

export async function readPause(scope: Scope, id: string): Promise<Pause | undefined> {
  const [stored] = await scope.runner.store.get([keyOf(scope, id)]);
  return decodeRecord<Pause>(stored);
}

/** Stores a pause and tells `onConfirmation`. If the id has one, that is returned instead, unless the model itself reused the id. */
export async function recordPause(
  scope: Scope,
  call: ToolCall,
  request: ConfirmationRequest,
  fromModel: boolean,
): Promise<Pause | undefined> {
  const { store } = scope.runner;
  const key = keyOf(scope, call.id);
  const [expected] = await store.get([key]);
  if (expected !== undefined && !fromModel) return decodeRecord<Pause>(expected);
  const pause: Pause = { requestId: request.id, call: await callPrint(call) };
  const ttlMs = request.expiresAt - Date.now() + REMEMBER_MS;
  const value = encodeRecord(pause);
  if (!(await store.compareAndSet([{ key, expected, value, ttlMs }]))) return readPause(scope, call.id);
  try {
    if (value !== expected) await scope.onConfirmation?.(asJson(request));
  } catch (error) {
    // The application was not told of the request, so remove the pause and let the next check tell it.
    await store.compareAndSet([{ key, expected: value, value: expected, ttlMs }]);
    throw failure(`onConfirmation threw ${error instanceof Error ? error.constructor.name : typeof error}`);
  }
  return pause;
}

export async function passOnAnswer(
  { runner, context }: Scope,
  { requestId }: Pause,
  { approved, by, reason }: PersonAnswer,
): Promise<void> {
  try {
    await (approved
      ? runner.approve(requestId, { by }, context)
      : runner.reject(requestId, { by, reason }, context));
  } catch (error) {
    // The request is spent, rejected or expired, and the next check of the call says which.
    if (!GuardrailError.is(error)) throw error;
  }
}
