import { matchesAt, type Site, textAfter, textBefore } from "./detector.js";

// SVG leaves out the space before a fraction, so the numbers 1.5, .75 and .75 are written 1.5.75.75.
// See https://www.w3.org/TR/SVG2/paths.html#PathDataBNF
const COMMAND = "[MmLlHhVvCcSsQqTtAaZz]";
const PATH_DATA = `(?:[\\d\\s.,-]|[Zz](?=[Mm])|${COMMAND}(?![A-Za-z]))`;
const DATA_BEFORE = new RegExp(`(?<=(${PATH_DATA}*))`, "y");
const DATA_AFTER = new RegExp(`^${PATH_DATA}*`);
const OPENS_PATH = /(?<=["'`(>])\s*[Mm] ?-?\.?\d+(?:\.\d+)?[ ,.-]/y;
const OPENS_LIST = /(?<=\b(?:points|viewBox)=["']|\b(?:matrix|translate|scale|rotate|bezier)\()/y;
/** A fraction with no 0 before it, or only a command or a minus between numbers. Lists of addresses have neither. */
const TELLTALE = new RegExp(`(?:[\\s,-]|${COMMAND})\\.\\d|\\d ?${COMMAND}[ -]?\\d|\\d-\\d+\\.\\d+[ -]`, "g");
/** Saves time: after a word whose last letter is no command, or a label, there is no path. */
const IN_PROSE = /(?<=(?:[bdefgijknopruwxy]|:) )/y;
/** Where the start of a path is out of sight, this much of its data must stand before the numbers. */
const LONG_RUN = 40;

/** Whether dotted numbers are coordinates in a vector drawing. */
export function isInDrawing(site: Site, start: number, end: number): boolean {
  if (matchesAt(IN_PROSE, site.text, start)) return false;
  const before = textBefore(site, start);
  DATA_BEFORE.lastIndex = before.length;
  const run = DATA_BEFORE.exec(before)?.[1] ?? "";
  const from = before.length - run.length;
  if (matchesAt(OPENS_LIST, before, from)) return true;
  if (run.length < 2) return false;
  if (matchesAt(OPENS_PATH, before, from)) return true;
  const data = run + site.text.slice(start, end) + DATA_AFTER.exec(textAfter(site.text, end))?.[0];
  const telltales = data.match(TELLTALE)?.length ?? 0;
  return telltales >= (run.replace(/\s+/g, " ").length >= LONG_RUN ? 1 : 3);
}
