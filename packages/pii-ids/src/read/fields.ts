// Finds values by the name of their field or column.
import { BIRTH_DATE, readDatePart } from "../dates/birth-date.js";
import { findCued } from "./cued.js";
import { FIT, type Found, matchAt } from "./kind.js";
import { isOurs, type LabelFinder } from "./vocabulary.js";

/** A value, and the names of the fields around it, outermost first. */
export interface Field {
  readonly names: readonly string[];
  readonly start: number;
  readonly end: number;
}

const LONGEST_NAME = 80;
const LONGEST_VALUE = 160;
/** Keys that say nothing without the field around them. */
const INNER = "number|num|no|nr|value|date|id|code|year|month|day";
const INNER_KEY = new RegExp(`^(?:${INNER}|\\d+)$`, "i");
const PART = /[ _.-]?(?:year|month|day|yyyy|mm|dd)$/i;

/** The name that a value stands under, such as "passport_number" for `{ passport: { number } }`. */
export function nameOf(names: readonly string[]): string {
  const count = INNER_KEY.test(names.at(-1) ?? "") ? 2 : 1;
  return names.slice(-count).join("_").slice(-LONGEST_NAME);
}

export function findInField(
  text: string,
  { names, start, end }: Field,
  labelsIn: LabelFinder,
  surroundings: string,
): Found[] {
  const name = nameOf(names);
  const last = labelsIn(name).at(-1);
  if (!last || !isOurs(last)) return [];
  const value = text.slice(start, Math.min(end, start + LONGEST_VALUE));
  const namesPart = PART.test(name) && name.slice(last.end).replace(PART, "") === "";
  const part = namesPart && last.meanings.some(({ kind }) => kind === BIRTH_DATE) && readDatePart(value);
  if (part) return [{ start, end: start + part, type: BIRTH_DATE.type, fit: FIT.shape }];

  // Joined like this, every word after the cue must be a filler: "passport fee" names no passport.
  const lead = `${name.slice(0, last.end)}${name
    .slice(last.end)
    .replace(/\s*\(.*/, "")
    .replace(/[\s.-]+/g, "_")}: `;
  const labelled = lead + value;
  const shift = start - lead.length;
  return findCued({ text: labelled, labels: labelsIn(labelled), surroundings })
    .filter((found) => found.start >= lead.length)
    .map((found) => ({ ...found, start: found.start + shift, end: found.end + shift }));
}

const CELL_PIECE = /[^\s,;|"'()]+\)?/g;

/** The cells of a table's row whose headings are wanted. */
export function cellsOf(text: string, headingAt: (offset: number) => string | undefined): Field[] {
  const cells: { names: string[]; start: number; end: number }[] = [];
  let last: string | undefined;
  for (let piece = matchAt(CELL_PIECE, text, 0); piece; piece = CELL_PIECE.exec(text)) {
    const [start, end] = [piece.index, CELL_PIECE.lastIndex];
    const heading = headingAt(start);
    const cell = cells.at(-1);
    if (cell && heading && heading === last) cell.end = end;
    else if (heading) cells.push({ names: [heading], start, end });
    last = heading;
  }
  return cells;
}

const INNER_FIELD = new RegExp(`\\b(${INNER})["']? ?[:=] ?["']?([^\\n"',}]{1,40})`, "gi");
const OPEN_BRACE = /(?<=([\w-]{1,40})["']? ?[:=] ?\{[^{}]{0,160})/y;

/** The key of the YAML block that the line at an offset is in. */
function blockAround(text: string, at: number): string | undefined {
  const lines = text.slice(Math.max(0, at - LONGEST_VALUE), at).split("\n");
  const indent = lines.pop() ?? "";
  if (!/^ +$/.test(indent)) return undefined;
  return lines.findLast((line) => !line.startsWith(indent))?.match(/^[ -]*([\w-]+):\s*$/)?.[1];
}

export const hasInnerField = (text: string): boolean => !!matchAt(INNER_FIELD, text, 0);

/** The fields such as `number` and `year` in JSON or YAML text, each with the name of its object. */
export function innerFieldsOf(text: string, from: number): Field[] {
  const fields: Field[] = [];
  for (let match = matchAt(INNER_FIELD, text, from); match; match = INNER_FIELD.exec(text)) {
    const [, key = "", value = ""] = match;
    const outer = matchAt(OPEN_BRACE, text, match.index)?.[1] ?? blockAround(text, match.index);
    const end = INNER_FIELD.lastIndex;
    if (outer) fields.push({ names: [outer, key], start: end - value.length, end });
  }
  return fields;
}
