import { failure } from "../contract/error.js";
import { onAbort, onTimeout } from "../runner/wait.js";
import type { Store } from "../state/store.js";
import type { Draft, QueuedChange } from "./change.js";

export const MOST_REFUSALS = 200;

/** One change's place in the queue. It settles the caller's promise, once. */
export class Ticket<T = unknown> {
  readonly promise: Promise<T>;
  isSettled = false;
  /** The draft that is in the present batch. While there is one, the time limit is held back. */
  #batched: Draft<T> | undefined;
  #overdue: Error | undefined;
  #refusals = 0;
  #resolve!: (result: T) => void;
  #reject!: (error: unknown) => void;
  readonly #cleanUps: (() => void)[] = [];

  constructor(
    readonly change: QueuedChange<T>,
    onSettled: () => void,
  ) {
    this.promise = new Promise((resolve, reject) => {
      [this.#resolve, this.#reject] = [resolve, reject];
    });
    const { signal, timeoutMs } = change;
    this.#cleanUps.push(onSettled);
    if (signal) this.#cleanUps.push(onAbort(signal, () => this.abandon(signal.reason)));
    if (timeoutMs !== undefined) this.#cleanUps.push(onTimeout(timeoutMs, () => this.#expire()));
  }

  #expire(): void {
    this.#overdue = failure(
      `the call waited ${this.change.timeoutMs} ms for its turn to write to the store (queueTimeoutMs)`,
    );
    if (!this.#batched) this.fail(this.#overdue);
  }

  #settle(): void {
    if (!this.isSettled) for (const cleanUp of this.#cleanUps) cleanUp();
    this.isSettled = true;
  }

  /** Drafts the change again. Rejects as soon as the caller has left, so that a hung guard cannot hold the queue. */
  redraft(store: Store): Promise<Draft<T>> {
    return Promise.race([this.change.draft(store), this.promise as Promise<never>]);
  }

  enterBatch(draft: Draft<T>): void {
    this.#batched = draft;
  }

  /** Its batch was written. */
  succeed(): void {
    const draft = this.#batched as Draft<T>;
    if (this.isSettled && draft.writes.length > 0) this.change.onAbandoned?.(draft, "made");
    this.#settle();
    this.#resolve(draft.result);
  }

  /** Its batch was not written, so it waits for the next. */
  leaveBatch(): void {
    this.#batched = undefined;
    if (this.#overdue) this.fail(this.#overdue);
  }

  /** Another writer changed one of its keys first. */
  loseRace(): void {
    if (++this.#refusals >= MOST_REFUSALS) {
      this.fail(failure(`the store refused the write ${MOST_REFUSALS} times`));
    }
    this.leaveBatch();
  }

  /** Gives up with nothing written. */
  fail(error: unknown): void {
    this.#settle();
    this.#reject(error);
  }

  /** Gives up, though a write that has been sent may still be made. */
  abandon(error: unknown): void {
    if (!this.isSettled && this.#batched?.writes.length) this.change.onAbandoned?.(this.#batched, "unknown");
    this.fail(error);
  }
}
