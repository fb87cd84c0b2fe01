import { matchesAt, type Site } from "./detector.js";

/** The anchor of most types: the first of seven or more digits, or of six that are grouped. */
export const NUMBER = new RegExp(
  [
    /\d(?<!\d\d)(?=(?:[ ()./-]{0,3}\d){5})/,
    // Logs and tables are full of these three, so they are ruled out before any detector runs.
    /(?!(?:\d{3}-\d)?\d-\d\d[T ]\d\d:\d\d|(?<=[12])[09]\d\d-[01]\d-[0-3]\d[,\t\r\n"])/, // a date, or a date and time
    /(?!\d{0,4}\.\d\d?[,\t\r\n])/, // an amount
    /(?!\d{5}[^\d ()./-])/, // a count or an id of just six digits
  ]
    .map(({ source }) => source)
    .join(""),
  "y",
);

// The tail of a decimal, a time, a date or a longer code.
const CONTINUES = /(?<=\d[.-]|\d\d:\d\d:| 0,|[$€£¥])/y;
const TOUCHES_WORD = /(?<=\w|[A-Z_]-)/y;
const GOES_ON = /\w|[.-]\d|-[a-f\d]{4,12}\b/y;
const AFTER_NUMBER = /(?<=\d {1,8})/y;
const UNIT =
  /(?:,\d\d)? ?(?:[%€£¥$°]|(?:[kmgt]i?b|bytes?|[mnµμ]s|k?m|kg|[kmg]?hz|px|secs?|seconds|times|usd|eur|gbp|jpy|chf|cad|sek|nok|kr|dollars|euros?|people|users|units|items|rows|records)(?![a-z]))/iy;

export function isDigitAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code >= 0x30 && code <= 0x39;
}

/** One of ` ()-./`. */
const isSeparator = (code: number): boolean =>
  code === 0x20 || code === 0x28 || code === 0x29 || (code >= 0x2d && code <= 0x2f);
const MOST_SEPARATORS = 4;

/** How many digits the number that starts here has in all its groups, counting no further than `most`. */
export function countDigits(text: string, at: number, most: number): number {
  let digits = 0;
  for (let end = at, gap = 0; digits < most && gap <= MOST_SEPARATORS && end < text.length; end++) {
    if (isDigitAt(text, end)) {
      digits++;
      gap = 0;
    } else if (isSeparator(text.charCodeAt(end))) gap++;
    else break;
  }
  return digits;
}

export const digitsOf = (value: string): string => (/\D/.test(value) ? value.replace(/\D+/g, "") : value);

/** As most numbers do. It spares them the tests of what they are joined to. */
export const startsLineOrWord = (text: string, at: number): boolean =>
  at === 0 || text.charCodeAt(at - 1) <= 0x20;

/** Whether a number starts right after another value, as in a list. */
export const followsValue = ({ lastEnd }: Site, start: number): boolean => start - lastEnd <= 1;

/** Whether another number stands just before, as in a row of a table, and was not a value itself. */
export const isInRow = (site: Site, start: number): boolean =>
  matchesAt(AFTER_NUMBER, site.text, start) && !followsValue(site, start);

/** Whether what starts here is the rest of some other number. */
export const continuesNumber = (site: Site, start: number): boolean =>
  !startsLineOrWord(site.text, start) && matchesAt(CONTINUES, site.text, start) && !followsValue(site, start);

/** Whether a number is joined to a word or an id's prefix. Only a cue makes that a value. */
export const touchesWord = ({ text }: Site, start: number): boolean =>
  !startsLineOrWord(text, start) && matchesAt(TOUCHES_WORD, text, start);

/** Whether the number that seems to end here is part of a longer one, or of a hash. */
export const goesOn = ({ text }: Site, end: number): boolean => matchesAt(GOES_ON, text, end);

/** Whether a unit or a currency follows. */
export const isQuantity = ({ text }: Site, end: number): boolean => matchesAt(UNIT, text, end);
