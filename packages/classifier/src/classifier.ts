import { defineGuard, type GuardBody, type GuardContext, type GuardFactory } from "@baluster/core";
import { pace, type Steps, shouldYield } from "@baluster/core/toolkit";
import { type ClassifierOptions, DEFAULT_WINDOW_SIZE, options } from "./options.js";
import { Tally } from "./tally.js";
import { textsOfMessages, textsOfValue, windowsOf } from "./windows.js";

function create({
  score,
  threshold = 0.5,
  windowSize = DEFAULT_WINDOW_SIZE,
  overlap = Math.floor(windowSize / 10),
  batchSize = 32,
}: ClassifierOptions): GuardBody {
  function* distinctWindows(reading: Steps<string[]>): Steps<string[]> {
    const distinct = new Set<string>();
    for (const text of yield* reading) {
      for (const window of windowsOf(text, windowSize, overlap)) {
        if (window.trim() !== "") distinct.add(window);
        if (shouldYield(window.length)) yield;
      }
    }
    return [...distinct];
  }

  async function decide(reading: Steps<string[]>, context: GuardContext) {
    const windows = await pace(distinctWindows(reading), context);
    const tally = new Tally(threshold);
    for (let first = 0; first < windows.length && !tally.isViolated; first += batchSize) {
      // After a timeout or an abort the runner no longer waits, so do not send the remaining batches.
      context.signal?.throwIfAborted();
      const batch = windows.slice(first, first + batchSize);
      tally.add(await score([...batch], context), batch.length);
    }
    return tally.decision();
  }

  return {
    stages: ["input"],
    scope: "turn",
    timeoutMs: 30_000,
    input: (messages, context) => decide(textsOfMessages(messages, context), context),
    output: (reply, context) => decide(textsOfValue(reply, context), context),
    toolCall: ({ args }, context) => decide(textsOfValue(args, context), context),
    toolResult: ({ result }, context) => decide(textsOfValue(result, context), context),
  };
}

/**
 * Blocks text that a scoring function of yours flags. Long text is scored whole, in overlapping windows.
 *
 * @example
 * ```ts
 * import { classifier } from "@baluster/classifier";
 *
 * declare function toxicity(texts: string[], signal?: AbortSignal): Promise<number[]>;
 * classifier({ score: (texts, { signal }) => toxicity(texts, signal), threshold: 0.8 });
 * ```
 */
export const classifier: GuardFactory<ClassifierOptions> = /* @__PURE__ */ defineGuard({
  name: "classifier",
  options,
  create,
});
