import { defineGuard, type GuardBody, type GuardContext, type GuardFactory } from "@baluster/core";
import { type ClassifierOptions, DEFAULT_WINDOW_SIZE, options } from "./options.js";
import { Tally } from "./tally.js";
import { textOfMessage, textOfValue, windowsOf } from "./windows.js";

function create({
  score,
  threshold = 0.5,
  windowSize = DEFAULT_WINDOW_SIZE,
  overlap = Math.floor(windowSize / 10),
  batchSize = 32,
}: ClassifierOptions): GuardBody {
  async function decide(texts: readonly string[], context: GuardContext) {
    const distinct = new Set(texts.flatMap((text) => windowsOf(text, windowSize, overlap)));
    const windows = [...distinct].filter((window) => window.trim() !== "");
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
    input: (messages, context) => decide(messages.map(textOfMessage), context),
    output: (reply, context) => decide([textOfValue(reply)], context),
    toolCall: ({ args }, context) => decide([textOfValue(args)], context),
    toolResult: ({ result }, context) => decide([textOfValue(result)], context),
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
