import { wait } from "../runner/wait.js";

/** By request id, the end of the last work that was queued. It is false if that work, or any before it, failed. */
export type RequestLocks = Map<string, Promise<boolean>>;

/**
 * Runs work after all earlier work on the same request, so that of several checks of one call the first asks
 * and the others find its answer. After a failure all that wait go at once, so that they do not time out one by one.
 */
export function withRequestLock<T>(
  locks: RequestLocks,
  id: string,
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const before = locks.get(id) ?? Promise.resolve(true);
  const result = Promise.resolve(wait(before, { signal })).then(work);
  const ended = result.then(
    () => true,
    () => !!signal?.aborted,
  );
  const end = before.then((healthy) => healthy && ended);
  locks.set(id, end);
  end.then(() => {
    if (locks.get(id) === end) locks.delete(id);
  });
  return result;
}
