import type { Finding, Place, Settling } from "@baluster/core";
import type { Steps } from "@baluster/core/toolkit";
import { INVISIBLE, typeOf } from "./characters.js";
import { USES } from "./uses/index.js";
import { REACH, type Use } from "./uses/use.js";

const ANY_INVISIBLE = new RegExp(INVISIBLE, "gu");

// The characters are tested first, since most fail there and looking around costs more.
const patternOf = ({ keep, before = "", after = "" }: Use): string =>
  `(?=${keep})(?<=${before})(?:${keep})(?=${after})`;

const IN_USE = new RegExp(USES.map(patternOf).join("|"), "uy");

type Run = { type: string; start: number; end: number };

/** How many characters are searched in one step. */
const STEP = 8192;

/** Adds the hidden characters that start between two offsets, and gives the offset at which to go on. */
function findBetween(text: string, from: number, to: number, findings: Run[]): number {
  // One unit more, to keep a surrogate pair whole.
  const piece = text.slice(from, to + 1);
  let next = to;
  ANY_INVISIBLE.lastIndex = 0;
  for (let match = ANY_INVISIBLE.exec(piece); match; match = ANY_INVISIBLE.exec(piece)) {
    const character = match[0];
    const start = from + match.index;
    if (start >= to) break;
    IN_USE.lastIndex = start;
    const inUse = IN_USE.test(text);
    const end = inUse ? IN_USE.lastIndex : start + character.length;
    ANY_INVISIBLE.lastIndex = end - from;
    next = Math.max(next, end);
    if (inUse) continue;
    const type = typeOf(character);
    const last = findings.at(-1);
    if (last?.end === start && last.type === type) last.end = end;
    else findings.push({ type, start, end });
  }
  return next;
}

/** The invisible characters that have no legitimate use where they stand. Neighbours of one type make one finding. */
export function findHidden(text: string): Finding[] {
  const findings: Run[] = [];
  findBetween(text, 0, text.length, findings);
  return findings;
}

/** `findHidden` for a long text. Unlike a stream, it need not read a long run of hidden characters again. */
export function* findHiddenInSteps(text: string, _place: Place, most: number): Steps<Finding[]> {
  const findings: Run[] = [];
  for (let at = 0; at < text.length && findings.length <= most; ) {
    at = findBetween(text, at, at + STEP, findings);
    yield;
  }
  return findings;
}

// A use looks at the invisible characters that follow and at one more, unless it says that it looks further.
const UNDECIDED = new RegExp(
  [`${INVISIBLE}{1,6}$`, ...USES.flatMap(({ keep, far }) => (far ? `(?:${keep})[^]{0,${REACH}}$` : []))].join(
    "|",
  ),
  "gu",
);

/** In UTF-16 units, of which a code point may take two. */
const WINDOW = 2 * (REACH + 1);

export const settling: Settling = {
  lookbehind: WINDOW,
  settled(text) {
    UNDECIDED.lastIndex = Math.max(0, text.length - WINDOW);
    return UNDECIDED.exec(text)?.index ?? text.length;
  },
};
