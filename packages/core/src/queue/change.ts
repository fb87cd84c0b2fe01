import type { Store, StoreWrite } from "../state/store.js";

/** One attempt at a change to the store. */
export interface Draft<T> {
  /** Made all together or not at all. Empty if nothing needs to change. */
  readonly writes: readonly StoreWrite[];
  /** What the caller gets once the writes are made. */
  readonly result: T;
}

/** A change to the store, which is drafted again whenever another writer gets there first. */
export interface Change<T> {
  /**
   * Reads from the store that it is given, and says what to write. It may be called several times and shown
   * writes that are not made yet, so it must have no other effect.
   */
  draft(store: Store): Promise<Draft<T>>;
  /** Ends the wait at once. A write that has already been sent may still be made. */
  readonly signal?: AbortSignal | undefined;
  /** How long the change may wait for its turn. A write that has been sent is waited for. Default: no limit. */
  readonly timeoutMs?: number | undefined;
}

/** A change, with the options that only core uses. */
export interface QueuedChange<T> extends Change<T> {
  /** The keys that it expects to write, which decide whom it waits for. */
  readonly keys: readonly string[];
  /** A draft that is sent as it is, if nothing is ahead of it. */
  readonly first?: Draft<T> | undefined;
  /** If the write fails, find out whether it was made, even when the change is alone in its batch. */
  readonly mustKnow?: boolean;
  /** The caller gets an error, but these writes were made or may be. "unknown" can be followed by "made". */
  onAbandoned?(draft: Draft<T>, outcome: "made" | "unknown"): void;
}
