import type { GuardContext } from "../contract/context.js";
import { isPromise, type MaybePromise } from "../contract/values.js";

/** Long work, written as a generator. Each `yield` is a point at which the work may be paused. */
export type Steps<T> = Generator<unknown, T, unknown>;

/** The work of one step, in characters read. The slowest built-in guard needs a few milliseconds for it. */
export const STEP_LENGTH = 8192;
/** A text up to this long is read in one step. */
export const LONG_TEXT = 2 * STEP_LENGTH;
/** What handling one item costs, in characters read. */
const ITEM_COST = 128;

/** How long work runs between turns of the event loop. */
export const SLICE_MS = 8;
/** Cloudflare Workers and fake timers stop the clock while code runs, so there the steps are counted. */
const STEPS_PER_SLICE = 32;

type NodePort = { once(event: "message", listener: () => void): void };

let workSinceStep = 0;
let pausedCount = 0;

/**
 * Counts one item of work, and says when a step's worth has been done: `if (shouldYield()) yield;`.
 *
 * @param characters The length of the text that was read for this item.
 */
export function shouldYield(characters = 0): boolean {
  workSinceStep += ITEM_COST + characters;
  if (workSinceStep < STEP_LENGTH) return false;
  workSinceStep = 0;
  return true;
}

/** Lets timers and I/O run, then throws if the signal has fired. */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  pausedCount++;
  await new Promise<void>((resume) => {
    // Workers with a compatibility date before August 2025 have no MessageChannel.
    if (typeof MessageChannel === "undefined") return void setTimeout(resume);
    // Unlike a timer, a message has no minimum delay, and arrives under fake timers. Each pause needs its own
    // channel, because Node delivers all the messages of one port in the same turn.
    const { port1, port2 } = new MessageChannel();
    const onMessage = () => resume(port1.close());
    // Node's first MessageEvent loads its whole HTTP client, which is a long stall. Its own listeners get no event.
    if ("once" in port1) (port1 as NodePort).once("message", onMessage);
    else port1.onmessage = onMessage;
    port2.postMessage(0);
  });
  pausedCount--;
  signal?.throwIfAborted();
}

/** Runs on from a step until the work ends, yields a promise, or has used its slice of time. */
function runSlice<T>(steps: Steps<T>, from: IteratorResult<unknown, T>): IteratorResult<unknown, T> {
  const started = performance.now();
  // Checks that are paused may all resume in one turn, so they share the slice.
  const sliceMs = SLICE_MS / (pausedCount + 1);
  let step = from;
  for (let count = 1; !step.done && !isPromise(step.value); count++) {
    step = steps.next();
    const elapsed = performance.now() - started;
    if (elapsed >= sliceMs || (elapsed === 0 && count >= STEPS_PER_SLICE)) break;
  }
  return step;
}

async function runSlices<T>(steps: Steps<T>, from: IteratorResult<unknown, T>, signal?: AbortSignal) {
  let step = from;
  let lastTurn = performance.now();
  while (!step.done) {
    const { value } = step;
    // Awaiting a promise that is already settled gives the event loop no turn.
    if (!isPromise(value) || performance.now() - lastTurn >= SLICE_MS) {
      // A rejection is handled below. Until then it must not count as unhandled.
      if (isPromise(value)) value.then(undefined, () => {});
      await pause(signal);
      lastTurn = performance.now();
    }
    if (isPromise(value)) {
      step = await value.then(
        (result) => steps.next(result),
        (error) => steps.throw(error),
      );
    }
    step = runSlice(steps, step);
  }
  return step.value;
}

/**
 * Runs long work, and gives the event loop a turn every few milliseconds. After each turn it throws if the signal
 * has fired, which is how a guard hears an abort or its `timeoutMs`. Short work gives its result without a promise.
 *
 * @example
 * ```ts
 * import { block, outputGuard } from "@baluster/core";
 * import { pace, shouldYield } from "@baluster/core/toolkit";
 *
 * function* checkRows(rows: string[]) {
 *   for (const row of rows) {
 *     if (row.startsWith("=")) return block("a row holds a formula");
 *     if (shouldYield(row.length)) yield;
 *   }
 *   return undefined;
 * }
 *
 * outputGuard<string[]>((rows, context) => pace(checkRows(rows), context));
 * ```
 */
export function pace<T>(
  steps: Steps<T>,
  { signal }: { readonly signal?: AbortSignal | undefined },
): MaybePromise<T> {
  let step = steps.next();
  if (!step.done) step = runSlice(steps, step);
  return step.done ? step.value : runSlices(steps, step, signal);
}

/**
 * `pace` for a check that a runner called. A program that calls a guard itself, with a context of its own, gets a
 * promise only if the steps wait for one.
 */
export function paceIfRun<T>(steps: Steps<T>, context: GuardContext | undefined): MaybePromise<T> {
  if (context?.limits) return pace(steps, context);
  let step = steps.next();
  while (!step.done && !isPromise(step.value)) step = steps.next();
  return step.done ? step.value : runSlices(steps, step, context?.signal);
}

/** Runs steps to their end without a pause, for a caller that cannot wait. */
export function withoutPauses<T>(steps: Steps<T>): T {
  let step = steps.next();
  if (step.done) return step.value;
  while (!step.done) step = steps.next();
  // The pause that was due is passed on. Otherwise a loop around this call might never be told to yield.
  workSinceStep = STEP_LENGTH;
  return step.value;
}

/** `await` for steps that `pace` runs: `const value = yield* awaited(promise)`. */
export function* awaited<T>(value: MaybePromise<T>): Steps<T> {
  return isPromise(value) ? ((yield value) as T) : value;
}

/** `items.map(change)`, in steps. */
export function* mapInSteps<T, U>(items: readonly T[], change: (item: T, index: number) => U): Steps<U[]> {
  const changed: U[] = [];
  for (let at = 0; at < items.length; at++) {
    changed.push(change(items[at] as T, at));
    if (shouldYield()) yield;
  }
  return changed;
}
