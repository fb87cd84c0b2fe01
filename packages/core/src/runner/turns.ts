import { wait } from "./wait.js";

/** By key, the end of the last turn that was taken: false if that turn, or one before it, failed. */
export type Queues = Map<string, Promise<boolean>>;

/**
 * Does work after all earlier work on any of the keys, so n calls that race cost n attempts and not
 * n squared. A failure lets everyone behind go at once, or each would wait out a dead store in turn.
 */
export function inTurn<T>(
  queues: Queues,
  keys: readonly string[],
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const before = Promise.all(keys.map((key) => queues.get(key))).then((ends) => !ends.includes(false));
  const result = Promise.resolve(wait(before, { signal })).then(work);
  const ended = result.then(
    () => true,
    () => !!signal?.aborted,
  );
  const end = before.then((healthy) => healthy && ended);
  for (const key of keys) queues.set(key, end);
  end.then(() => {
    for (const key of keys) if (queues.get(key) === end) queues.delete(key);
  });
  return result;
}
