import { endOf, matchesAt, type Site } from "../scan/detector.js";
import { isDigitAt, isQuantity } from "../scan/numbers.js";

const MOST_DIGITS = 17;
const PREFIX = /(?<=(\(?\+ ?\(?|\( ?))/y;
const FIRST_GROUP = /\d{1,18}/y;
const IN_BRACKETS = /\d{1,5} ?\)[ .-]{0,3}\d/y;
const NEXT_GROUP = /(?: ?[/-] ?|[ .]|[ .-]?\(| ?\)[ .-]{0,3})\d{1,18}/y;
const EXTENSION =
  /(?:[ ,;]{0,2}(?:extension|extn?\.?|poste)[ :=]{0,2}| ?x\.? ?| ?#)\d{1,6}(?!\w|[.-]\d)| \((?:ext\.?|x) ?\d{1,6}\)/iy;
// What follows is a time, a date, an amount or a word, so the last group belongs to that.
const NOT_AN_END = /\w|[.:/-]\d|-[a-f\d]{4,12}\b/y;

export interface Ending {
  /** The number up to here, from its first digit. */
  readonly written: string;
  readonly digits: string;
  /** With the extension, if there is one. */
  readonly end: number;
}

const isPrefixMark = (character: string | undefined): boolean => character === "+" || character === "(";

/** Where a number starts, with its `+` or its opening bracket. */
export function startOf({ text, at }: Site): number {
  // Saves time, since most numbers have no prefix.
  if (!isPrefixMark(text[at - 1]) && !isPrefixMark(text[at - 2])) return at;
  PREFIX.lastIndex = at;
  const prefix = PREFIX.exec(text)?.[1];
  if (!prefix) return at;
  const closes = matchesAt(IN_BRACKETS, text, at);
  return at - (closes || !prefix.startsWith("(") ? prefix : prefix.slice(1).trimStart()).length;
}

/** The places where a run of digit groups could end, longest first. */
export function endings(site: Site): Ending[] {
  const { text, at } = site;
  const found: Ending[] = [];
  let digits = "";
  let open = false;
  for (let end = at, next = endOf(FIRST_GROUP, text, at); next > end; ) {
    let groupStart = end;
    while (!isDigitAt(text, groupStart)) groupStart++;
    const separator = text.slice(end, groupStart);
    // A bracket that was opened before the number closes after it.
    if (!open && digits.length > 5 && separator.includes(")")) break;
    open = separator.at(-1) === "(";
    digits += text.slice(groupStart, next);
    end = next;
    if (digits.length > MOST_DIGITS) break;
    next = endOf(NEXT_GROUP, text, end);
    if (digits.length < 6 || open) continue;
    const isLast = next === end;
    // A count may follow a phone number, but an amount in thousands is one number.
    if (isLast && isQuantity(site, end))
      return separator[0] === " " && !(separator === " " && end - groupStart === 3) ? found.reverse() : [];
    const extended = isLast ? endOf(EXTENSION, text, end) : end;
    const beforeAnother = text[end] === "/" && digits.length >= 10;
    if (extended > end || beforeAnother || !matchesAt(NOT_AN_END, text, end)) {
      found.push({ written: text.slice(at, end), digits, end: extended });
    }
  }
  return found.reverse();
}
