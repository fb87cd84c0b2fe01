import { describeRequest } from "@baluster/core/toolkit";
import type { Ask } from "../tool-confirmation.js";

/** Shows a text and gives the line that is typed in reply, as an interface of `node:readline/promises` does. */
export interface Prompt {
  /** Resolves to the typed line. It should reject when the signal fires. */
  question(text: string, options: { signal: AbortSignal }): PromiseLike<string>;
}

/**
 * Makes an `ask` that puts each request to a person at a prompt. Only "y" or "yes" approves.
 *
 * @example
 * ```ts
 * import { createInterface } from "node:readline/promises";
 * import { promptChannel, toolConfirmation } from "@baluster/tool-confirmation";
 *
 * const terminal = createInterface({ input: process.stdin, output: process.stdout });
 * toolConfirmation({ tools: ["delete_*"], ask: promptChannel(terminal) });
 * ```
 */
export function promptChannel(prompt: Prompt): Ask {
  if (typeof prompt?.question !== "function") {
    throw new TypeError("[baluster] promptChannel takes an object with a question method");
  }
  // Parallel calls take turns, or one "y" could answer a question that was not read.
  let previous: Promise<unknown> = Promise.resolve();
  return (request, signal) => {
    const answer = previous.then(async () => {
      signal.throwIfAborted();
      const line = await prompt.question(`${describeRequest(request)}\nRun it? [y/N] `, { signal });
      return /^y(es)?$/i.test(line.trim());
    });
    previous = answer.catch(() => {});
    return answer;
  };
}
