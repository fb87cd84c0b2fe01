import { failure } from "@baluster/core";
import { decodeRecord, encodeRecord } from "@baluster/core/toolkit";
import { type Amount, less, total } from "./amount.js";

type Entry = readonly [spentAt: number, amount: Amount];

/** Past this many entries, those in the same hundredth of the window are merged, so that a record stays small. */
const SLICES = 100;

const isEntry = (entry: unknown): entry is Entry =>
  Array.isArray(entry) && typeof entry[0] === "number" && /^\d+(\.\d+)?$/.test(entry[1]);

function entriesOf(stored: string | undefined): Entry[] {
  const { spent } = decodeRecord<{ spent: unknown }>(stored) ?? { spent: [] };
  if (Array.isArray(spent) && spent.every(isEntry)) return spent;
  throw failure("a stored budget cannot be read");
}

/** A merged entry takes the later time, so spending may count a little longer, and never shorter. */
function merged(entries: readonly Entry[], sliceMs: number): Entry[] {
  const slices = new Map<number, Entry>();
  for (const entry of entries) {
    const slice = Math.floor(entry[0] / sliceMs);
    const other = slices.get(slice);
    slices.set(slice, other ? [Math.max(other[0], entry[0]), total([other[1], entry[1]])] : entry);
  }
  return [...slices.values()];
}

/** Adds a cost to a stored ledger. Gives the new total, and the record to store with its lifetime. */
export function charge(
  stored: string | undefined,
  cost: Amount,
  windowMs = Infinity,
  now = Date.now(),
): { used: Amount; value: string; ttlMs: number | undefined } {
  const entries = entriesOf(stored).filter(([spentAt]) => spentAt + windowMs > now);
  entries.push([now, cost]);
  const forEver = windowMs === Infinity;
  const spent = forEver || entries.length > SLICES ? merged(entries, windowMs / SLICES) : entries;
  return {
    used: total(spent.map(([, amount]) => amount)),
    value: encodeRecord({ spent }),
    ttlMs: forEver ? undefined : windowMs,
  };
}

/**
 * Takes an earlier charge off a stored ledger. Undefined if the charge has left the window, or is not in the
 * ledger: taking it from later spending would let more than the limit through.
 */
export function refund(
  stored: string | undefined,
  [spentAt, cost]: Entry,
  windowMs = Infinity,
): { value: string; ttlMs: number | undefined } | undefined {
  const now = Date.now();
  if (spentAt + windowMs <= now) return undefined;
  const sliceOf = (time: number) => Math.floor(time / (windowMs / SLICES));
  const entries = entriesOf(stored).toSorted(([a], [b]) => a - b);
  let owed = cost;
  const spent = entries.map(([time, amount]): Entry => {
    // Merging may have moved the charge to a later entry, but only within its slice.
    if (time < spentAt || sliceOf(time) !== sliceOf(spentAt)) return [time, amount];
    const left = less(amount, owed);
    owed = less(owed, amount);
    return [time, left];
  });
  if (owed === cost) return undefined;
  return { value: encodeRecord({ spent }), ttlMs: windowMs === Infinity ? undefined : windowMs };
}
