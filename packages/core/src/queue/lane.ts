import type { Store } from "../state/store.js";
import { pause } from "../text/pace.js";
import { type Batch, draftBatch, writeBatch } from "./batch.js";
import type { Draft } from "./change.js";
import { backOff, sleep } from "./commit.js";
import type { Ticket } from "./ticket.js";

const LARGEST_BATCH = 1000;
/** After this many store errors in a row, with ever smaller batches, the store is taken to be down. */
const MOST_ERRORS = 8;
/** It is also taken to be down if errors in a row go on for this long, as two timeouts do. */
const LONGEST_OUTAGE_MS = 1500;
/** A batch closes after this much drafting, so that slow guards do not delay the calls before them. */
const LONGEST_DRAFTING_MS = 20;
/** For this long after a lost race, another process is taken to be writing to the same keys. */
const RIVALRY_MS = 2000;
const LONGEST_GAP_MS = 100;

/** The changes that write to the same keys. They go to the store in order, one batch at a time. */
export class Lane {
  readonly waiting = new Set<Ticket>();
  /** Set once a change has needed both lanes. This one then hands its tickets over after its present batch. */
  mergedInto: Lane | undefined;
  readonly #store: Store;
  #isRunning = false;
  #batchSize = LARGEST_BATCH;
  #errors = 0;
  #firstErrorAt = 0;
  #lostRaces = 0;
  #rivalSeenAt = -Infinity;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The lane that does this one's work. */
  get current(): Lane {
    let lane: Lane = this;
    while (lane.mergedInto) lane = lane.mergedInto;
    return lane;
  }

  /** Queues a ticket. If nothing is ahead of it, its first draft is sent as it is, with no further read. */
  add(ticket: Ticket, first?: Draft<unknown>): void {
    this.waiting.add(ticket);
    if (this.#isRunning) return;
    if (first) ticket.enterBatch(first);
    void this.#run(first && { tickets: [ticket], writers: [ticket], writes: first.writes });
  }

  remove(ticket: Ticket): void {
    if (!this.waiting.delete(ticket)) this.mergedInto?.remove(ticket);
  }

  async #run(first: Batch | undefined): Promise<void> {
    this.#isRunning = true;
    if (first) await this.#write(first);
    let restedAt = performance.now();
    while (this.waiting.size > 0 && !this.mergedInto) {
      await this.#serveNext();
      if (this.waiting.size === 0) break;
      if (this.#lostRaces > 2) await backOff(this.#lostRaces);
      // A store in memory answers without the event loop, so other requests need a turn made for them.
      else if (performance.now() - restedAt > LONGEST_DRAFTING_MS) await pause(undefined);
      else continue;
      restedAt = performance.now();
    }
    this.#isRunning = false;
    const left = [...this.waiting];
    this.waiting.clear();
    for (const ticket of left) this.current.add(ticket);
  }

  async #serveNext(): Promise<void> {
    // A process that drafts for long would lose every race against one with small batches.
    const draftingMs = LONGEST_DRAFTING_MS / (1 + this.#lostRaces / 4);
    const next: Ticket[] = [];
    for (const ticket of this.waiting) if (next.push(ticket) >= this.#batchSize) break;
    const [started, queued] = [performance.now(), this.waiting.size];
    try {
      const batch = await draftBatch(this.#store, next, draftingMs);
      await this.#write(batch);
      if (this.#lostRaces > 0) this.#rivalSeenAt = performance.now();
      else if (batch.tickets.length === queued) await this.#leaveGap(performance.now() - started);
    } catch (error) {
      if (next.length === 1) next[0]?.fail(error);
      this.#noteError(error, next.length);
    }
  }

  /** A process that has caught up lets its rivals write, or it could win every race while their queues grow. */
  async #leaveGap(batchMs: number): Promise<void> {
    if (batchMs < 1 || performance.now() - this.#rivalSeenAt > RIVALRY_MS) return;
    await sleep(Math.min(batchMs * (1 + Math.random()), LONGEST_GAP_MS));
  }

  async #write(batch: Batch): Promise<void> {
    const done = await writeBatch(this.#store, batch);
    if ("error" in done) return this.#noteError(done.error, batch.tickets.length);
    this.#errors = 0;
    this.#lostRaces = done.outcome === "made" && batch.tickets.length > 0 ? 0 : this.#lostRaces + 1;
    this.#batchSize = Math.min(2 * this.#batchSize, LARGEST_BATCH);
  }

  /** The next batch is smaller, in case the store limits a transaction's size or rejects one change's write. */
  #noteError(error: unknown, size: number): void {
    if (size > 1) this.#batchSize = Math.ceil(size / 4);
    if (++this.#errors === 1) this.#firstErrorAt = performance.now();
    const isDown = this.#errors >= MOST_ERRORS || performance.now() - this.#firstErrorAt > LONGEST_OUTAGE_MS;
    if (isDown) for (const ticket of this.waiting) ticket.fail(error);
  }
}
