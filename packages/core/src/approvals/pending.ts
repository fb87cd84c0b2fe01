import type { Context } from "../contract/context.js";
import { checkOptions, oneOf } from "../contract/options.js";
import { keyPrefix, listKeys } from "../state/list-keys.js";
import { decodeRecord } from "../state/records.js";
import type { Store } from "../state/store.js";
import { type Approval, guardsOf, requestId } from "./records.js";

/** A request that waits for an answer. It has no arguments or reason, because the store never holds those. */
export interface OpenRequest {
  /** What `approve` and `reject` take. */
  readonly id: string;
  /** The first guard that asks. */
  readonly guard: string;
  /** All the guards that ask. */
  readonly guards: readonly string[];
  /** The tool's name. Absent if core 0.1 stored the request. */
  readonly tool?: string;
  /** The id that the model gave the call. Absent if core 0.1 stored the request. */
  readonly toolCallId?: string;
  /** An answer's context must give the same one. */
  readonly userId?: string;
  /** An answer's context must give the same one. */
  readonly conversationId?: string;
  /** When it was made, in milliseconds since the epoch. Absent if core 0.1 stored the request. */
  readonly requestedAt?: number;
  /** When it can no longer be answered, in milliseconds since the epoch. */
  readonly expiresAt: number;
}

/** The options of `runner.pending`. */
export interface PendingOptions {
  /** Lists the requests of all users, for a reviewer's queue. The context's ids then only narrow the list. Default: false. */
  readonly everyone?: boolean;
}

type KeyParts = [userId: string | null, conversationId: string | null, hash: string];

const partsOf = (key: string): KeyParts => JSON.parse(key.slice(key.indexOf(":") + 1)) as KeyParts;

/** A missing user id never stands for all users by accident, as that would show one user another's requests. */
function prefixFor({ userId, conversationId }: Context, everyone: boolean): string {
  if (userId === undefined && everyone) return keyPrefix("approval");
  if (userId !== undefined && conversationId === undefined) return keyPrefix("approval", userId);
  return keyPrefix("approval", userId, conversationId);
}

function describe(key: string, approval: Approval): OpenRequest {
  const [userId, conversationId, hash] = partsOf(key);
  const { tool, toolCallId, requestedAt, expiresAt } = approval;
  const guards = guardsOf(approval);
  const known = Object.entries({ tool, toolCallId, userId, conversationId, requestedAt });
  return {
    id: requestId(hash, approval),
    guard: guards[0] as string,
    guards,
    ...Object.fromEntries(known.filter(([, value]) => value !== undefined && value !== null)),
    expiresAt,
  };
}

/** The requests that have no answer and have not expired, oldest first. */
export async function pending(
  store: Store,
  context: Context,
  options: PendingOptions,
): Promise<OpenRequest[]> {
  checkOptions("pending", options, { everyone: oneOf(true, false) });
  const { conversationId, signal } = context;
  const open: OpenRequest[] = [];
  for await (const listed of listKeys(store, prefixFor(context, options.everyone === true))) {
    signal?.throwIfAborted();
    const keys = listed.filter((key) => conversationId === undefined || partsOf(key)[1] === conversationId);
    const records = keys.length > 0 ? await store.get(keys) : [];
    keys.forEach((key, at) => {
      const approval = decodeRecord<Approval>(records[at]);
      if (approval?.state === "pending" && approval.expiresAt > Date.now())
        open.push(describe(key, approval));
    });
  }
  return open.sort((a, b) => (a.requestedAt ?? 0) - (b.requestedAt ?? 0) || a.expiresAt - b.expiresAt);
}
