import { failure } from "@baluster/core";
import { decodeRecord, encodeRecord } from "@baluster/core/toolkit";
import { type Amount, total } from "./amount.js";

type Entry = readonly [spentAt: number, amount: Amount];

/** Past this many entries, those in one hundredth of the window become one, so a record stays small. */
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

/** A stored ledger with one more cost in it: what it then adds up to, and what to store for how long. */
export function charge(
  stored: string | undefined,
  cost: Amount,
  windowMs = Infinity,
): { used: Amount; value: string; ttlMs: number | undefined } {
  const now = Date.now();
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
