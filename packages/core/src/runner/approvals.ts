import type { Context } from "../contract/context.js";
import { failure } from "../contract/error.js";
import type { ToolCall } from "../contract/values.js";
import { fingerprint } from "../state/fingerprint.js";
import { decodeRecord, encodeRecord, storeKey } from "../state/records.js";
import type { Store, StoreWrite } from "../state/store.js";
import { jsonTokens, parseJson } from "../text/json-text.js";

export interface Approval {
  readonly state: "pending" | "approved" | "rejected" | "spent";
  readonly expiresAt: number;
  readonly by?: string | undefined;
  readonly reason?: string | undefined;
}

/** How long past its expiry a rejected or spent request still blocks its call. */
const REMEMBER_MS = 24 * 60 * 60 * 1000;

/** Arguments that came as JSON text, parsed; any others as they are. */
export const plainArguments = (args: unknown): unknown =>
  typeof args === "string" ? (parseJson(args) ?? args) : args;

export function requestId(
  { id, name, args }: ToolCall,
  { userId, conversationId }: Context,
): Promise<string> {
  const parsed = plainArguments(args);
  // Parsing rounds long numbers, and two account numbers must not share an approval.
  const rounded =
    parsed === args
      ? []
      : jsonTokens(args as string)
          .filter(({ kind, text }) => kind === "number" && text.length > 15 && `${Number(text)}` !== text)
          .map(({ key, text }) => `${key}:${text}`);
  return fingerprint([userId, conversationId, id, name, parsed, rounded]);
}

/** Reads an approval, and gives the way to replace exactly what was read. */
export async function readApproval(
  store: Store,
  id: string,
  { userId, conversationId }: Context,
): Promise<{ approval: Approval | undefined; write(next: Approval): StoreWrite }> {
  const key = storeKey("approval", userId, conversationId, id);
  const [expected] = await store.get([key]);
  const approval = decodeRecord<Approval>(expected);
  const isOpen = ({ state }: Approval) => state === "pending" || state === "approved";
  return {
    approval: approval && isOpen(approval) && approval.expiresAt <= Date.now() ? undefined : approval,
    write: (next) => ({
      key,
      expected,
      value: encodeRecord(next),
      ttlMs: Math.max(1, next.expiresAt - Date.now()) + (isOpen(next) ? 0 : REMEMBER_MS),
    }),
  };
}

/** An answer can be repeated, and an approval withdrawn until it is spent. Nothing else changes one. */
export async function answer(
  store: Store,
  id: string,
  context: Context,
  reply: Omit<Approval, "expiresAt">,
): Promise<void> {
  // Each lost race means that the state moved on, and it can do so only three times.
  for (let race = 0; race < 4; race++) {
    const { approval, write } = await readApproval(store, id, context);
    if (!approval) throw failure("no such request for this user and conversation, or it has expired");
    if (approval.state === reply.state) return;
    if (approval.state === "spent" || approval.state === "rejected") {
      throw failure(`the request is already ${approval.state}`);
    }
    if (await store.compareAndSet([write({ ...approval, ...reply })])) return;
  }
  throw failure("the store refused the answer");
}
