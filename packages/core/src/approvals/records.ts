import type { Context } from "../contract/context.js";
import { failure } from "../contract/error.js";
import { decodeRecord, encodeRecord, storeKey } from "../state/records.js";
import type { Store, StoreWrite } from "../state/store.js";

/** The stored record of a request. Of the call's arguments, its key holds a hash. */
export interface Approval {
  readonly state: "pending" | "approved" | "rejected" | "spent";
  /** Tells this request from earlier ones about the same call, so that a late answer cannot approve it. */
  readonly nonce: string;
  /** The guards whose questions the request holds. */
  readonly askers: readonly string[];
  readonly expiresAt: number;
  /** These three are for the audit log and the list of open requests. Older records lack them. */
  readonly tool?: string | undefined;
  readonly toolCallId?: string | undefined;
  readonly requestedAt?: number | undefined;
  /** Random, so that a process can tell its own spending from another's when its write got no reply. */
  readonly spendId?: string | undefined;
  readonly by?: string | undefined;
  readonly reason?: string | undefined;
}

/** How long past its expiry a rejected or spent request still blocks its call. */
const REMEMBER_MS = 30 * 24 * 60 * 60 * 1000;

export const isOpen = ({ state }: Approval): boolean => state === "pending" || state === "approved";

export const requestId = (hash: string, { nonce }: Approval): string => `${hash}-${nonce}`;

export interface StoredApproval {
  readonly approval: Approval | undefined;
  /** Replaces exactly what was read. */
  write(next: Approval): StoreWrite;
}

export async function readApproval(
  store: Store,
  hash: string,
  { userId, conversationId }: Context,
): Promise<StoredApproval> {
  const key = storeKey("approval", userId, conversationId, hash);
  const [expected] = await store.get([key]);
  const approval = decodeRecord<Approval>(expected);
  return {
    approval: approval && isOpen(approval) && !(approval.expiresAt > Date.now()) ? undefined : approval,
    write: (next) => ({
      key,
      expected,
      value: encodeRecord(next),
      ttlMs: Math.max(1, next.expiresAt - Date.now()) + (isOpen(next) ? 0 : REMEMBER_MS),
    }),
  };
}

/** The write that takes a spending back, for a call that is known not to have run. */
export function reopening({ key, expected, value }: StoreWrite): StoreWrite {
  const expiresAt = decodeRecord<Approval>(expected)?.expiresAt ?? 0;
  return { key, expected: value, value: expected, ttlMs: Math.max(1, expiresAt - Date.now()) };
}

/** Reads a request by its id. Throws if there is none for this context. */
export async function readRequest(store: Store, id: string, context: Context) {
  const [hash = ""] = `${id}`.split("-", 1);
  const { approval, write } = await readApproval(store, hash, context);
  if (approval && requestId(hash, approval) === id) return { approval, write };
  throw failure("no such request for this user and conversation, or it has expired or been replaced");
}

/** The names of the guards that asked, without the numbers that tell guards of one name apart. */
export const guardsOf = ({ askers }: Approval): string[] => askers.map((asker) => asker.replace(/#\d+$/, ""));
