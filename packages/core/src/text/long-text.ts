import type { Finding } from "../contract/values.js";
import { checkedFindings } from "./findings.js";
import { awaited, STEP_LENGTH, type Steps } from "./pace.js";
import type { Place } from "./place.js";
import { splitsPair } from "./segments.js";
import { type Settling, type StreamFinder, windowFinder } from "./stream-finder.js";
import type { Find, FindInSteps, TextGuardOptions } from "./text-options.js";

/** Where the piece that starts at an offset ends: one step on, and never inside a surrogate pair. */
export const pieceEnd = (text: string, start: number): number =>
  text.length - start <= STEP_LENGTH
    ? text.length
    : start + STEP_LENGTH - Number(splitsPair(text, start + STEP_LENGTH));

/** Cuts a text into pieces of one step each. */
export function* piecesOf(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = pieceEnd(text, start);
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

/** Reads a text as a stream. Undefined if `find` looks at the place, which a piece of a value does not share. */
function* readWithoutPlace(text: string, place: Place, most: number, find: Find, stream: Settling) {
  let looked = false;
  const watched = new Proxy(place, {
    get(_, name) {
      looked = true;
      return Reflect.get(place, name);
    },
  });
  const finder = windowFinder(stream, (window) => (looked ? [] : find(window, watched)));
  const untilLooked: StreamFinder = (piece, last) =>
    looked ? { findings: [], settled: 0 } : finder(piece, last);
  const found = yield* readInSteps(text, [untilLooked], most);
  return looked ? undefined : found;
}

type FinderOptions = Pick<TextGuardOptions, "findInSteps" | "stream" | "streamFinders">;

function* findInLongText(
  text: string,
  place: Place,
  most: number,
  find: Find,
  { findInSteps, stream, streamFinders }: FinderOptions,
): Steps<readonly Finding[]> {
  if (findInSteps) return checkedFindings(text, yield* findInSteps(text, place, most));
  // A guard promises that a stream gives what the whole text does, but a stream stands in no field.
  if (place.kind === "string" && place.key === undefined && !place.holder) {
    const finders = streamFinders?.() ?? (stream && [windowFinder(stream, (window) => find(window, place))]);
    if (finders) return checkedFindings(text, yield* readInSteps(text, finders, most));
  }
  return (stream && (yield* readWithoutPlace(text, place, most, find, stream))) ?? find(text, place);
}

/** How a text guard reads one long string: in steps, if its options give a way to do so. */
export const longTextFinder =
  (find: Find, options: FinderOptions): FindInSteps =>
  (text, place, most) =>
    findInLongText(text, place, most, find, options);
