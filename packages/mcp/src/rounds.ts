// A tool that asks the client for input is called again with the answer. Both rounds count as one call, so
// budgets and approvals are spent once.
import type { Store, ToolCall } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import { decodeRecord, encodeRecord, fingerprint, storeKey } from "@baluster/core/toolkit";

const PREFIX = "baluster-round:";
const LIFETIME_MS = 60 * 60 * 1000;

export interface Round {
  readonly id: string;
  /** The arguments as the guards passed them. */
  readonly args: unknown;
  /** The state that the tool returned, which the ticket replaces. */
  readonly requestState: unknown;
}

export const isTicket = (state: unknown): state is string =>
  typeof state === "string" && state.startsWith(PREFIX);

const keyOf = async ({ context }: GuardedRun, ticket: string, { name, args }: ToolCall) =>
  storeKey("mcp-round", context.userId, context.conversationId, await fingerprint([ticket, name, args]));

/** Gives the `requestState` with which this user may send this very call once more. */
export async function issueTicket(run: GuardedRun, store: Store, call: ToolCall, round: Round) {
  const ticket = PREFIX + crypto.randomUUID();
  const key = await keyOf(run, ticket, call);
  await store.compareAndSet([{ key, expected: undefined, value: encodeRecord(round), ttlMs: LIFETIME_MS }]);
  return ticket;
}

/** Undefined if the ticket is used, has expired or is for another call. */
export async function takeRound(run: GuardedRun, store: Store, call: ToolCall, ticket: string) {
  const key = await keyOf(run, ticket, call);
  const [expected] = await store.get([key]);
  const taken = expected !== undefined && (await store.compareAndSet([{ key, expected, value: undefined }]));
  return taken ? decodeRecord<Round>(expected) : undefined;
}
