import type { SegmentDetector } from "@baluster/core/toolkit";
import { type Candidate, NONE } from "./candidates.js";
import { findInLines, type LineFinder } from "./reading.js";
import { type Role, roleOf, wordsOfField } from "./roles.js";

export type SegmentPlace = Parameters<SegmentDetector["find"]>[1];

export interface Finder {
  readonly inLine: LineFinder;
  /** Whether to pass over the value of a field such as `city` or `product`. */
  readonly skipsThings: boolean;
}

/** A longer value is prose, which can name people whatever its field is called. */
const LONGEST_THING = 60;
const CELL_PARTS = /[^\s,;|"'()]+/g;
const LETTER = /\p{L}/u;

/** The tagger reads a field's name as it reads a label before a colon. */
const LABELS: Record<Role, string> = { person: "Customer", address: "Address", thing: "product" };

function findInValue(value: string, field: string, parent: string | undefined, finder: Finder) {
  if (!LETTER.test(value)) return NONE;
  const role = roleOf(field, parent);
  const isThing = role === "thing" && value.length <= LONGEST_THING && !/[\n.!?]\s*$|\\n/.test(value);
  if (isThing && finder.skipsThings) return NONE;
  const label = role ? LABELS[role] : wordsOfField(field).at(-1);
  return findInLines(value, label ? `${label}: ` : "", finder.inLine);
}

/** The text of each cell of a row, without the quotes and delimiters around it. */
function cellsOf(row: string, columnAt: (offset: number) => string | undefined) {
  const cells: { start: number; end: number; heading: string | undefined }[] = [];
  for (const { 0: part, index: start } of row.matchAll(CELL_PARTS)) {
    const heading = columnAt(start);
    const open = cells.at(-1);
    // Two columns can have one heading, so a delimiter with no space after it also ends a cell.
    const goesOn = open && open.heading === heading && !/[|\t]|[,;]["']?$/.test(row.slice(open.end, start));
    if (goesOn) open.end = start + part.length;
    else cells.push({ start, end: start + part.length, heading });
  }
  return cells;
}

/** Runs a finder on a segment, as its place asks: on a key, on each cell of a row, on a field's value or on prose. */
export function findInSegment(text: string, place: SegmentPlace, finder: Finder): readonly Candidate[] {
  const { kind, key, fields, before, columnAt } = place;
  // A key of several words may be data, as in a tally by person. One word is an identifier.
  if (kind === "number" || (kind === "key" && !text.includes(" "))) return NONE;
  if (columnAt) {
    return cellsOf(text, columnAt).flatMap(({ start, end, heading = "" }) =>
      findInValue(text.slice(start, end), heading, undefined, finder).map((found) => ({
        ...found,
        start: start + found.start,
        end: start + found.end,
      })),
    );
  }
  const isValue = kind === "string" && key !== undefined && before === "";
  return isValue ? findInValue(text, key, fields?.at(-2), finder) : findInLines(text, before, finder.inLine);
}
