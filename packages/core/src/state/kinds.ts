// What `forget` and `encryptedStore` must know about the records of the built-in packages.
import { parseJson } from "../text/json-text.js";

/** A decoded record of any kind. */
export type Fields = Readonly<Record<string, unknown>>;

/** What is left of a record whose absence would let a call through. */
export interface Remnant {
  readonly record: Fields;
  readonly ttlMs: number;
}

/** A kind of record that belongs to one user's conversation. */
export interface PersonalKind {
  /** Which part of the key is the user's id. The conversation's id follows it. */
  readonly userAt: number;
  /** What must stay when the record is erased. Without this, or if it gives nothing, the record is deleted. */
  readonly remnant?: (record: Fields) => Remnant | undefined;
}

/** How long past its request's expiry a closed approval, or a pause, is kept. */
export const CLOSED_REQUEST_MS = 30 * 24 * 60 * 60 * 1000;

const DELETED: PersonalKind = { userAt: 0 };

const isOpen = (state: unknown): boolean => state === "pending" || state === "approved";

/** A spent or rejected request keeps blocking its call. */
function closedApproval({ state, nonce, askers, expiresAt }: Fields): Remnant | undefined {
  if (isOpen(state)) return undefined;
  const ttlMs = Math.max(1, Number(expiresAt) - Date.now()) + CLOSED_REQUEST_MS;
  return { record: { state, nonce, askers, expiresAt }, ttlMs };
}

/** A pause that matches no call, so that a late answer cannot approve a new request under the same call id. */
const blankPause = (): Remnant => ({ record: { requestId: "", call: "" }, ttlMs: CLOSED_REQUEST_MS });

/** A conversation that has read untrusted text stays untrusted. */
function untrustedFlow({ untrusted, savedAt, ttlMs }: Fields): Remnant | undefined {
  if (untrusted === false) return undefined;
  const left = Number(savedAt) + Number(ttlMs) - Date.now();
  return {
    record: { untrusted: true, forgotten: true, savedAt, ttlMs },
    ttlMs: Number.isNaN(left) ? Infinity : Math.max(1, left),
  };
}

// Budgets are not here, as erasing one would refill it. Nor are token counters: a number that was given out again
// would make a token in an old message stand for another value.
const PERSONAL_KINDS = /* @__PURE__ */ new Map<string, PersonalKind>([
  ["pii-token", DELETED],
  ["pii-value", DELETED],
  ["pii-revealed", DELETED],
  ["verdict", DELETED],
  ["blocked-turn", DELETED],
  ["refusal", DELETED],
  ["reasoning", DELETED],
  ["mcp-round", DELETED],
  ["receipt", DELETED],
  ["approval", { userAt: 0, remnant: closedApproval }],
  ["pause", { userAt: 0, remnant: blankPause }],
  ["flow", { userAt: 1, remnant: untrustedFlow }],
  ["flow-shadow", { userAt: 1 }],
]);

/** A guard of the user's opts in by the name of its kind. Its other records may be quotas, which must stay. */
export const personalKind = (kind: string): PersonalKind | undefined =>
  kind.startsWith("personal-") ? DELETED : PERSONAL_KINDS.get(kind);

/**
 * When a plain record expires, for the kinds where that can be told from the record: a store does not say. A budget
 * drops old amounts by itself, so it is safe to keep for ever.
 */
export function expiryOf(kind: string, { state, expiresAt, savedAt, ttlMs }: Fields): number | undefined {
  if (kind === "budget" || kind === "blocked-turn") return Infinity;
  let expiry = Number.NaN;
  if (kind === "pii-token" || kind === "pii-value") expiry = Number(expiresAt);
  if (kind === "flow" || kind === "flow-shadow") expiry = Number(savedAt) + Number(ttlMs);
  if (kind === "approval") expiry = Number(expiresAt) + (isOpen(state) ? 0 : CLOSED_REQUEST_MS);
  return Number.isNaN(expiry) ? undefined : expiry;
}

/** The kind and the parts of a key that `storeKey` made. Any other key has no parts. */
export function parseKey(key: string): { readonly kind: string; readonly parts: readonly unknown[] } {
  const colon = key.indexOf(":[");
  const parts = colon < 0 ? undefined : parseJson(key.slice(colon + 1));
  return Array.isArray(parts) ? { kind: key.slice(0, colon), parts } : { kind: key, parts: [] };
}
