import { failure } from "../contract/error.js";
import type { Store } from "../state/store.js";

export interface Patience {
  readonly signal?: AbortSignal | undefined;
  readonly timeoutMs?: number | undefined;
  /** Aborted when the wait is given up, to tell the work. */
  readonly controller?: AbortController | undefined;
  readonly subject?: string;
}

/** Waits for work until the signal fires or time runs out, and leaves no timer or listener behind. */
export function wait<T>(
  work: PromiseLike<T>,
  { signal, timeoutMs, controller, subject = "the guard" }: Patience,
): PromiseLike<T> {
  if (!signal && timeoutMs === undefined) return work;
  return new Promise<T>((resolve, reject) => {
    const finish =
      <V>(settle: (value: V) => void) =>
      (value: V) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", onAbort);
        settle(value);
      };
    const giveUp = finish((reason: unknown) => {
      reject(reason);
      controller?.abort(reason);
    });
    const onAbort = () => giveUp(signal?.reason);
    const timer =
      timeoutMs === undefined
        ? undefined
        : setTimeout(() => giveUp(failure(`${subject} timed out after ${timeoutMs} ms`)), timeoutMs);
    work.then(finish(resolve), finish(reject));
    if (signal?.aborted) onAbort();
    else signal?.addEventListener("abort", onAbort);
  });
}

/** A store whose silence and errors become failures that say so. */
export function watchedStore(store: Store, timeoutMs: number): Store {
  async function watch<T>(use: () => Promise<T>): Promise<T> {
    const work = (async () => use())().catch((cause: unknown) => {
      // The client's error may quote a record, so it goes where logs do not look.
      throw Object.defineProperty(failure("the store is unavailable"), "storeError", { value: cause });
    });
    return wait(work, { timeoutMs, subject: "the store" });
  }
  return {
    get: (keys) => watch(() => store.get(keys)),
    compareAndSet: (writes) => watch(() => store.compareAndSet(writes, { timeoutMs })),
  };
}
