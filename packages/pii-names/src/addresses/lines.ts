// An address over several lines. A stream cannot look ahead, so each line is judged by those above it.
import { type Candidate, joined } from "../candidates.js";
import { readLine } from "../reading.js";
import { CLEAR_POSTCODE } from "./patterns.js";
import { tailAt } from "./tail.js";

/** The most lines that follow the street's. */
const MOST_LINES = 5;
const STARTS_AS_TAIL = /^[\s,>]*[\p{L}\d#]/u;
const LINE_ENDS = /^[\s,.]*$/;
const HOLDS_POSTCODE = new RegExp(String.raw`(?<=\p{L}.*, .*)\b(?:${CLEAR_POSTCODE}|\d{5})\b`, "iu");

interface OpenAddress {
  readonly confidence: number;
  readonly isLowerCase: boolean;
  readonly hasPostcode: boolean;
}

/** The address that runs to the end of the lines above, if one does. */
function openAbove(above: string, linesLeft: number): OpenAddress | undefined {
  if (linesLeft === 0 || !above.endsWith("\n")) return undefined;
  const start = above.lastIndexOf("\n", above.length - 2) + 1;
  const [earlier, line] = [above.slice(0, start), above.slice(start).replace(/\r?\n$/, "")];
  if (!/[\p{L}\d][\s,.]*$/u.test(line.slice(-8))) return undefined;

  const open = line.length < 60 && STARTS_AS_TAIL.test(line) ? openAbove(earlier, linesLeft - 1) : undefined;
  if (open) {
    const { end, hasPostcode } = tailAt(line, 0, open.isLowerCase, open.hasPostcode);
    if (end > 0 && LINE_ENDS.test(line.slice(end))) return { ...open, hasPostcode };
  }
  const street = /\d/.test(line) ? readLine(line, earlier).addresses.at(-1) : undefined;
  if (!street || !LINE_ENDS.test(line.slice(street.end))) return undefined;
  const written = line.slice(street.start, street.end);
  return {
    confidence: street.confidence,
    isLowerCase: written === written.toLowerCase(),
    hasPostcode: HOLDS_POSTCODE.test(written),
  };
}

export function addressesInLine(line: string, before: string): readonly Candidate[] {
  const own = readLine(line, before).addresses;
  // Every street has a number, which rules out most text at once.
  const open = /\d/.test(before) && STARTS_AS_TAIL.test(line) ? openAbove(before, MOST_LINES) : undefined;
  if (!open) return own;
  const { end } = tailAt(line, 0, open.isLowerCase, open.hasPostcode);
  return end === 0
    ? own
    : joined([...own, { start: line.search(/[^\s,>]/), end, confidence: open.confidence }]);
}
