import type { Finding, Settling } from "@baluster/core";
import { INVISIBLE, typeOf } from "./characters.js";
import { USES } from "./uses/index.js";
import { REACH, type Use } from "./uses/use.js";

const ANY_INVISIBLE = new RegExp(INVISIBLE, "gu");

// The characters are tested first, since most fail there and looking around costs more.
const patternOf = ({ keep, before = "", after = "" }: Use): string =>
  `(?=${keep})(?<=${before})(?:${keep})(?=${after})`;

const IN_USE = new RegExp(USES.map(patternOf).join("|"), "uy");

/** The invisible characters that no use accounts for. Neighbours of one type make one finding. */
export function findHidden(text: string): Finding[] {
  const findings: { type: string; start: number; end: number }[] = [];
  ANY_INVISIBLE.lastIndex = 0;
  for (let match = ANY_INVISIBLE.exec(text); match; match = ANY_INVISIBLE.exec(text)) {
    const { 0: character, index: start } = match;
    IN_USE.lastIndex = start;
    if (IN_USE.test(text)) {
      ANY_INVISIBLE.lastIndex = IN_USE.lastIndex;
      continue;
    }
    const type = typeOf(character);
    const end = start + character.length;
    const last = findings.at(-1);
    if (last?.end === start && last.type === type) last.end = end;
    else findings.push({ type, start, end });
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
