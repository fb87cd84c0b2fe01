import type { Finding, StreamFinder } from "@baluster/core";
import { INVISIBLE, typeOf } from "./characters.js";
import { usesOf } from "./uses/by-character.js";
import { USES } from "./uses/index.js";
import { REACH } from "./uses/use.js";

const ANY_INVISIBLE = new RegExp(INVISIBLE, "gu");

type Run = { type: string; start: number; end: number };

/**
 * Adds the hidden characters that start between two offsets of a text, and gives the offset at which to go on.
 * `origin` is added to their positions.
 */
function findBetween(text: string, from: number, to: number, runs: Run[], origin = 0): number {
  let next = Math.max(from, to);
  ANY_INVISIBLE.lastIndex = from;
  for (let match = ANY_INVISIBLE.exec(text); match && match.index < to; match = ANY_INVISIBLE.exec(text)) {
    const { 0: character, index } = match;
    const uses = usesOf(character);
    uses.lastIndex = index;
    const inUse = uses.test(text);
    if (inUse) ANY_INVISIBLE.lastIndex = uses.lastIndex;
    next = Math.max(next, ANY_INVISIBLE.lastIndex);
    if (inUse) continue;
    const type = typeOf(character);
    const start = origin + index;
    const end = start + character.length;
    const last = runs.at(-1);
    if (last?.end === start && last.type === type) last.end = end;
    else runs.push({ type, start, end });
  }
  return next;
}

/** The invisible characters that have no legitimate use where they stand. Neighbours of one type make one finding. */
export function findHidden(text: string): Finding[] {
  const runs: Run[] = [];
  findBetween(text, 0, text.length, runs);
  return runs;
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

function decidedLength(text: string): number {
  UNDECIDED.lastIndex = Math.max(0, text.length - WINDOW);
  return UNDECIDED.exec(text)?.index ?? text.length;
}

/** `findHidden` for a stream. It remembers a run that is still growing, so a long one is not read again. */
export function hiddenFinder(): StreamFinder {
  const runs: Run[] = [];
  /** The text that is not decided yet, and before it as much as a use may look back at. */
  let text = "";
  let origin = 0;
  let at = 0;
  return (chunk, last) => {
    text += chunk;
    at = findBetween(text, at, last ? text.length : decidedLength(text), runs, origin);
    const mayGrow = !last && runs.at(-1)?.end === origin + at;
    const findings = runs.splice(0, runs.length - Number(mayGrow));
    const dropped = Math.max(0, at - WINDOW);
    text = text.slice(dropped);
    origin += dropped;
    at -= dropped;
    return { findings, settled: runs[0]?.start ?? origin + at };
  };
}
