// Finds what needs no cue.
import type { Id } from "../ids/id.js";
import { FIT, type Found, matchAt } from "./kind.js";
import { compact, passesCheck } from "./numbers.js";

// Not a part of a longer code, a path, Base64 or a mask.
const STARTS = "(?<![\\w$€£]|\\w[./+-]|\\*{3})";
const ENDS = "(?![\\w@]|[./+-]\\w)";

/** Gives a function that finds the ids that are written in a way that nothing else is. */
export function unmistakableFinder(ids: readonly Id[]): (text: string) => Found[] {
  const rows = ids.flatMap((id) =>
    id.unmistakable ? { id, pattern: new RegExp(`(?:${id.unmistakable.source})${ENDS}`, "y") } : [],
  );
  const sources = rows.map(({ id }) => id.unmistakable?.source);
  const anyRow = new RegExp(`\\b(?=\\w)${STARTS}(?:${sources.join("|")})${ENDS}`, "g");

  return (text) => {
    const found: Found[] = [];
    for (let match = matchAt(anyRow, text, 0); match; match = anyRow.exec(text)) {
      const start = match.index;
      for (const { id, pattern } of rows) {
        const value = matchAt(pattern, text, start)?.[0];
        if (!value || !passesCheck(id, compact(value))) continue;
        found.push({ start, end: start + value.length, type: id.type, fit: FIT.national });
      }
    }
    return found;
  };
}

const ZONE_LINE = /(?<![A-Z\d<])[A-Z\d<]{28,90}(?![A-Za-z\d<])/g;
/** The lines of ICAO Doc 9303: a passport's two, then a card's first, second and third. */
const ZONE_SHAPES = [
  ["PASSPORT", /^[PV][A-Z<][A-Z][A-Z<]{2}[A-Z]+(?:<[A-Z]+)*<<[A-Z]/],
  ["PASSPORT", /^[A-Z\d][A-Z\d<]{8}\d[A-Z][A-Z<]{2}\d{7}[MFX<]\d{7}/],
  ["NATIONAL_ID", /^[IAC][A-Z<][A-Z][A-Z<]{2}[A-Z\d].*</],
  ["NATIONAL_ID", /^\d{7}[MFX<]\d{7}[A-Z]/],
  ["NATIONAL_ID", /^[A-Z]{2,}(?:<[A-Z]+)*<<[A-Z]+(?:<[A-Z]+)*<+$/],
] as const;

/** Finds the machine-readable lines of passports and identity cards, which hold a name, number and birth date. */
export function findZoneLines(text: string): Found[] {
  if (!/[A-Z\d<]{28}/.test(text)) return [];
  const found: Found[] = [];
  for (let match = matchAt(ZONE_LINE, text, 0); match; match = ZONE_LINE.exec(text)) {
    const { 0: line, index: start } = match;
    const type = ZONE_SHAPES.find(([, shape]) => shape.test(line))?.[0];
    if (type) found.push({ start, end: start + line.length, type, fit: FIT.national });
  }
  return found;
}
