// An address over several lines. A stream cannot look ahead, so each line is judged by those above it.
import type { Candidate } from "../candidates.js";
import { findInLine } from "../line.js";
import { CLEAR_POSTCODE } from "./patterns.js";
import { tailAt } from "./tail.js";

/** The most lines that follow the street's. */
const MOST_LINES = 5;
const LONGEST_TAIL = 70;
/** A line that starts with its street may end with a word that was not understood, such as the Dutch "hoog". */
const STREET_LINE_ENDS = /^(?:,? \S{1,10})?[\s,.]*$/;
const LINE_ENDS = /^[\s,.]*$/;
const ENDS_WITH_POSTCODE = new RegExp(String.raw`, \D+ (?:${CLEAR_POSTCODE}|\d{5})$`, "iu");

interface OpenAddress {
  readonly confidence: number;
  readonly isLowerCase: boolean;
  readonly hasPostcode: boolean;
}

/** The address that runs to the end of the lines above, if one does. */
function openAbove(above: string, linesLeft: number): OpenAddress | undefined {
  // Every street has a number.
  if (linesLeft === 0 || !above.endsWith("\n") || !/\d/.test(above)) return undefined;
  const start = above.lastIndexOf("\n", above.length - 2) + 1;
  const earlier = above.slice(0, start);
  const line = above.slice(start, above.endsWith("\r\n") ? -2 : -1);
  if (line.length > LONGEST_TAIL && !/\d/.test(line)) return undefined;

  const { addresses, mayBeTail } = findInLine(line, earlier);
  const open = mayBeTail && line.length <= LONGEST_TAIL ? openAbove(earlier, linesLeft - 1) : undefined;
  if (open) {
    const { end, hasPostcode } = tailAt(line, 0, open.isLowerCase, open.hasPostcode);
    if (end > 0 && LINE_ENDS.test(line.slice(end))) return { ...open, hasPostcode };
  }
  const street = addresses.at(-1);
  if (!street || !(street.start === 0 ? STREET_LINE_ENDS : LINE_ENDS).test(line.slice(street.end)))
    return undefined;
  const written = line.slice(street.start, street.end);
  return {
    confidence: street.confidence,
    isLowerCase: written === written.toLowerCase(),
    hasPostcode: ENDS_WITH_POSTCODE.test(written),
  };
}

/** The start of a line, if it goes on with an address that the lines above began. */
export function continuedAddress(line: string, above: string): Candidate | undefined {
  const open = openAbove(above, MOST_LINES);
  const end = open ? tailAt(line, 0, open.isLowerCase, open.hasPostcode).end : 0;
  return open && end > 0 ? { start: line.search(/[^\s,>]/), end, confidence: open.confidence } : undefined;
}
