import type { Finding } from "../contract/values.js";
import { awaited, STEP_LENGTH, type Steps } from "./pace.js";
import { splitsPair } from "./segments.js";
import type { StreamFinder } from "./stream-finder.js";

/** Cuts a text into pieces of one step each, never inside a surrogate pair. */
export function* piecesOf(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + STEP_LENGTH - Number(splitsPair(text, start + STEP_LENGTH));
    yield text.slice(start, end);
  }
}

/**
 * Has stream finders read a whole text, one piece in each step. Gives the first finder's findings, then the
 * second's, and so on.
 *
 * @param most Reading stops once there are more findings than this.
 */
export function* readInSteps(
  text: string,
  finders: readonly StreamFinder[],
  most = Infinity,
): Steps<Finding[]> {
  const found: Finding[] = [];
  for (const finder of finders) {
    for (const piece of piecesOf(text)) {
      for (const finding of (yield* awaited(finder(piece, false))).findings) found.push(finding);
      if (found.length > most) return found;
      yield;
    }
    for (const finding of (yield* awaited(finder("", true))).findings) found.push(finding);
  }
  return found;
}
