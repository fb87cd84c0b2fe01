import type { Store, StoreWrite } from "../state/store.js";
import { type Commit, commit } from "./commit.js";
import { StagedStore } from "./staged-store.js";
import type { Ticket } from "./ticket.js";

const MOST_READ_AHEAD = 200;

/** Changes that are written in one compare-and-set, each built on those before it. */
export interface Batch {
  readonly tickets: readonly Ticket[];
  /** Those whose drafts have writes. The others' results still depend on the batch being written. */
  readonly writers: readonly Ticket[];
  readonly writes: readonly StoreWrite[];
}

/** Drafts the changes in order, for up to `draftingMs`, after one read of their keys. Throws if the store cannot be read. */
export async function draftBatch(
  store: Store,
  waiting: readonly Ticket[],
  draftingMs: number,
): Promise<Batch> {
  const staged = new StagedStore(store);
  await staged.load(waiting.flatMap(({ change }) => change.keys));
  const tickets: Ticket[] = [];
  const writers: Ticket[] = [];
  let closesAt = performance.now() + draftingMs;
  let hasReadAhead = false;

  for (const [at, ticket] of waiting.entries()) {
    if (ticket.isSettled) continue;
    try {
      const draft = await ticket.redraft(staged.view);
      await staged.view.get(draft.writes.map(({ key }) => key));
      if (ticket.isSettled) continue;
      const state = staged.stage(draft.writes);
      // Its guard reads from somewhere else than the view, so it can only go first in a batch.
      if (state === "behind") break;
      if (state === "stale") ticket.loseRace();
      else {
        ticket.enterBatch(draft);
        tickets.push(ticket);
        if (draft.writes.length > 0) writers.push(ticket);
      }
    } catch (error) {
      ticket.fail(error);
    }
    // Drafts that read keys besides those they write would cost a round trip each. A trial loads them all at once.
    if (staged.hasMissed && !hasReadAhead) {
      hasReadAhead = true;
      const rest = waiting.slice(at + 1, at + 1 + MOST_READ_AHEAD).filter(({ isSettled }) => !isSettled);
      await Promise.allSettled(rest.map((next) => next.redraft(staged.view)));
      closesAt = performance.now() + draftingMs;
    }
    if (performance.now() > closesAt) break;
  }
  return { tickets, writers, writes: staged.close() };
}

/** Writes a batch, and settles the tickets whose outcome that decides. The others stay in the queue. */
export async function writeBatch(store: Store, { tickets, writers, writes }: Batch): Promise<Commit> {
  const isShared = writers.length > 1;
  const done = await commit(store, writes, isShared || writers.some(({ change }) => change.mustKnow));
  if (done.outcome === "unknown") for (const writer of writers) writer.abandon(done.error);
  // One error must not block a whole batch, so only a write that was alone is not tried again.
  if (done.outcome === "failed" && !isShared) writers[0]?.fail(done.error);
  for (const ticket of tickets) {
    if (done.outcome === "made") ticket.succeed();
    else if (done.outcome === "refused") ticket.loseRace();
    else ticket.leaveBatch();
  }
  return done;
}
