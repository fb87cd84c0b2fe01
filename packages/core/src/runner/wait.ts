import { failure, GuardrailError } from "../contract/error.js";
import type { Store } from "../state/store.js";

/** What ends a wait early. */
export interface Patience {
  readonly signal?: AbortSignal | undefined;
  readonly timeoutMs?: number | undefined;
  /** Aborted when the wait is given up, to tell the work. */
  readonly controller?: AbortController | undefined;
  /** Who is waited for, as the timeout's message names it. Default: "the guard". */
  readonly subject?: string;
}

/** `setTimeout` fires at once if it is given more. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const LONGEST_GRACE_MS = 50;

/**
 * Like `setTimeout`, but lets a reply that has already arrived go first. After the event loop has been busy,
 * timers run before sockets are read. So the last millisecond is a second timer, which is longer if the first
 * was late. Returns a function that cancels it.
 */
export function onTimeout(timeoutMs: number, expire: () => void): () => void {
  const delay = Math.min(timeoutMs - 1, LONGEST_TIMER_MS);
  const due = performance.now() + delay;
  let timer = setTimeout(
    () => {
      timer = setTimeout(expire, Math.max(1, Math.min(performance.now() - due, LONGEST_GRACE_MS)));
    },
    Math.max(0, delay),
  );
  return () => clearTimeout(timer);
}

const abortListeners = new WeakMap<AbortSignal, Set<() => void>>();

function tellListeners(this: AbortSignal): void {
  for (const listener of abortListeners.get(this) ?? []) listener();
}

/**
 * Listens for an abort, and returns a function that stops listening. All waits on one signal share one event
 * listener, because Node warns of a leak at eleven.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = abortListeners.get(signal) ?? new Set();
  if (listeners.size === 0) signal.addEventListener("abort", tellListeners);
  abortListeners.set(signal, listeners.add(listener));
  return () => {
    if (listeners.delete(listener) && listeners.size === 0)
      signal.removeEventListener("abort", tellListeners);
  };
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
        stopTimer?.();
        stopListening?.();
        settle(value);
      };
    const giveUp = finish((reason: unknown) => {
      reject(reason);
      controller?.abort(reason);
    });
    const stopTimer =
      timeoutMs === undefined
        ? undefined
        : onTimeout(timeoutMs, () => giveUp(failure(`${subject} timed out after ${timeoutMs} ms`)));
    const stopListening = signal && onAbort(signal, () => giveUp(signal.reason));
    work.then(finish(resolve), finish(reject));
    if (signal?.aborted) giveUp(signal.reason);
  });
}

/** Wraps a store so that an error, or no reply within `timeoutMs`, becomes a failure that names the store. */
export function watchedStore(store: Store, timeoutMs: number): Store {
  async function watch<T>(use: () => T | Promise<T>): Promise<T> {
    const work = (async () => use())().catch((cause: unknown) => {
      if (GuardrailError.is(cause) && cause.code === "failure") throw cause;
      // The client's error may quote a record, so it goes in a property that logs and JSON skip.
      throw Object.defineProperty(failure("the store is unavailable"), "storeError", { value: cause });
    });
    return wait(work, { timeoutMs, subject: "the store" });
  }

  async function* keys(prefix: string, containing?: string): AsyncGenerator<readonly string[]> {
    const batches = (async function* () {
      yield* store.keys?.(prefix, containing) ?? [];
    })();
    try {
      for (;;) {
        const { done, value } = await watch(() => batches.next());
        if (done) return;
        yield value;
      }
    } finally {
      // Not awaited: a store that has timed out may never finish.
      batches.return().catch(() => {});
    }
  }

  return {
    get: (keys) => watch(() => store.get(keys)),
    compareAndSet: (writes) => watch(() => store.compareAndSet(writes, { timeoutMs })),
    ...(typeof store.keys === "function" && { keys }),
  };
}
