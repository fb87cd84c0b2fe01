import { encodeRecord, storeKey } from "../state/records.js";
import type { Store, StoreWrite } from "../state/store.js";

/** What became of a write. "refused" lost a race, and "failed" is an error that is known to have changed nothing. */
export type Commit =
  | { readonly outcome: "made" | "refused" }
  | { readonly outcome: "failed" | "unknown"; readonly error: unknown };

const MARKER_TTL_MS = 60_000;
const MADE = /* @__PURE__ */ encodeRecord({ made: true });
const CANCELLED = /* @__PURE__ */ encodeRecord({ made: false });
const LONGEST_BACKOFF_MS = 20;
const MOST_INQUIRIES = 4;
/** An inquiry is repeated only after quick errors. A store that times out would hold up the queue each time. */
const LONGEST_INQUIRY_MS = 500;

export const sleep = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** Waits a random time that grows with the races lost, so that processes do not collide again and again. */
export const backOff = (lostRaces: number): Promise<void> =>
  sleep(Math.random() * Math.min(lostRaces, LONGEST_BACKOFF_MS));

/** Whether the write that held this marker was made. If it was not, it is cancelled, so that it cannot land later. */
async function wasMade(store: Store, marker: StoreWrite, sentAt: number): Promise<boolean | undefined> {
  const started = performance.now();
  for (let inquiry = 1; inquiry <= MOST_INQUIRIES; inquiry++) {
    try {
      const [held] = await store.get([marker.key]);
      if (held !== undefined) return held === MADE;
      const cancelled = await store.compareAndSet([{ ...marker, value: CANCELLED }]);
      // A marker that has expired proves nothing.
      if (cancelled) return performance.now() - sentAt < MARKER_TTL_MS ? false : undefined;
    } catch {
      if (inquiry === MOST_INQUIRIES || performance.now() - started > LONGEST_INQUIRY_MS) break;
      await sleep(10 * inquiry);
    }
  }
  return undefined;
}

/**
 * Sends one compare-and-set. An error does not say whether it was made, and the keys' values do not either, as
 * another process may have written the same. With `marked`, it also writes a key of its own, which does say.
 */
export async function commit(store: Store, writes: readonly StoreWrite[], marked: boolean): Promise<Commit> {
  if (writes.length === 0) return { outcome: "made" };
  const marker = marked && {
    key: storeKey("write", crypto.randomUUID()),
    expected: undefined,
    value: MADE,
    ttlMs: MARKER_TTL_MS,
  };
  const sentAt = performance.now();
  try {
    return {
      outcome: (await store.compareAndSet(marker ? [...writes, marker] : writes)) ? "made" : "refused",
    };
  } catch (error) {
    const made = marker ? await wasMade(store, marker, sentAt) : undefined;
    return made ? { outcome: "made" } : { outcome: made === false ? "failed" : "unknown", error };
  }
}
