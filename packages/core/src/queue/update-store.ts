import { failure } from "../contract/error.js";
import { wait } from "../runner/wait.js";
import type { Store } from "../state/store.js";
import type { Change, QueuedChange } from "./change.js";
import { Lane } from "./lane.js";
import { Ticket } from "./ticket.js";

export const MOST_WAITING = 50_000;

/** For each key that a queued change writes: its lane, and how many changes hold it there. */
type HeldKeys = Map<string, { readonly lane: Lane; holders: number }>;

const heldByStore = new WeakMap<Store, HeldKeys>();

/** The one lane for all of these keys. If they are in several, those are merged. */
function laneFor(store: Store, held: HeldKeys, keys: readonly string[]): Lane {
  const [lane = new Lane(store), ...others] = new Set(
    keys.flatMap((key) => held.get(key)?.lane.current ?? []),
  );
  for (const other of others) other.mergedInto = lane;
  return lane;
}

/** Makes a change after the earlier changes to any of its keys. */
export async function enqueue<T>(store: Store, change: QueuedChange<T>): Promise<T> {
  const { keys, first } = change;
  change.signal?.throwIfAborted();
  if (first?.writes.length === 0) return first.result;
  const held: HeldKeys = heldByStore.get(store) ?? new Map();
  heldByStore.set(store, held);
  const lane = laneFor(store, held, keys);
  if (lane.waiting.size >= MOST_WAITING) {
    throw failure(
      `${MOST_WAITING} calls are already waiting to write to the same store key, which is the limit`,
    );
  }

  for (const key of keys) {
    const hold = held.get(key) ?? { lane, holders: 0 };
    hold.holders++;
    held.set(key, hold);
  }
  const ticket: Ticket<T> = new Ticket(change, () => {
    lane.remove(ticket as Ticket);
    for (const key of keys) {
      const hold = held.get(key);
      if (hold && --hold.holders === 0) held.delete(key);
    }
  });
  lane.add(ticket as Ticket, first);
  return ticket.promise;
}

/**
 * Reads, changes and writes records, and tries again if another writer gets there first. Changes to the same
 * keys wait in one queue and are written in batches, so a thousand at once cost a few round trips.
 * Throws if the store fails, or refuses the write 200 times.
 *
 * @example
 * ```ts
 * import { memoryStore } from "@baluster/core";
 * import { updateStore } from "@baluster/core/toolkit";
 *
 * const visits = await updateStore(memoryStore(), {
 *   async draft(store) {
 *     const [expected] = await store.get(["visits"]);
 *     const count = Number(expected ?? 0) + 1;
 *     return { writes: [{ key: "visits", expected, value: `${count}` }], result: count };
 *   },
 * });
 * console.log(visits); // => 1
 * ```
 */
export async function updateStore<T>(store: Store, change: Change<T>): Promise<T> {
  const first = await wait(change.draft(store), { signal: change.signal });
  const keys = first.writes.map(({ key }) => key);
  return enqueue(store, { ...change, draft: (view) => change.draft(view), keys, first });
}
