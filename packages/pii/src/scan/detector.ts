import type { Plan } from "../phone/metadata.js";
import type { Words } from "./words.js";

/** A half-open span of the text being scanned. */
export type Span = readonly [start: number, end: number];

/** A place where the scan has stopped. */
export interface Site {
  /** The whole text, in plain form: ASCII digits, spaces and dashes, and no escapes. */
  readonly text: string;
  /** The anchor's position. */
  readonly at: number;
  /** Where the last value before it ends. */
  readonly lastEnd: number;
  /** The name of the field that holds the text. */
  readonly key: string | undefined;
  /** The heading of the column, if a cell of a table starts here. */
  headingAt(start: number): string | undefined;
  /** `textBefore`, with its words. */
  wordsBefore(start: number): Words;
  /** The numbering plans of the option `regions`. */
  readonly regions: readonly Plan[];
}

/** The one shape of a built-in detector. */
export interface BuiltInDetector<Type extends string = string> {
  readonly type: Type;
  /**
   * Sticky. Matches one character of every value: an `@`, a `:`, or the first digit of a number. That number
   * has five more digits or separators (` ()./-`), or has two digits and follows letters as in "GB82" and "GB 82".
   */
  readonly anchor: RegExp;
  /** Saves time: the anchor is tried only where a number of at least this many digits starts, however grouped. */
  readonly leastDigits?: number;
  /** The value around an anchor, if there is one. */
  readonly read: (site: Site) => Span | undefined;
}

/** How far a detector may look before a value, and past its last digit. Streams rely on both. */
export const BEHIND = 80;
export const AHEAD = 20;

/** Tests a sticky pattern at one position. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Where a sticky pattern's match ends, or `at` if it does not match. */
export const endOf = (pattern: RegExp, text: string, at: number): number =>
  matchesAt(pattern, text, at) ? pattern.lastIndex : at;

/** What stands before a value. A field's name counts as a label at the start of its text. */
export function textBefore({ text, key }: Site, start: number): string {
  if (start >= BEHIND) return text.slice(start - BEHIND, start);
  return key ? `${key.slice(-BEHIND)}: ${text.slice(0, start)}` : text.slice(0, start);
}

/** The rest of the line after a value, as far as a detector may look. */
export function textAfter(text: string, end: number): string {
  const ahead = text.slice(end, end + AHEAD);
  const lineEnd = ahead.indexOf("\n");
  return lineEnd < 0 ? ahead : ahead.slice(0, lineEnd);
}
