import type { Finding } from "@baluster/core";

/** The most that a form sees of the word before its trigger. */
export const LOOK_BACK = 64;
export const LONGEST_TRIGGER = 256;
/** Past this, the rest of one token or quoted value is not followed. */
export const LONGEST_VALUE = 16_384;

/** A form's only view of the text, so that a stream knows which text each verdict rests on. */
export interface Sighting {
  /** What the trigger matched, and where. */
  readonly trigger: string;
  readonly start: number;
  readonly end: number;
  /** The part of the same word that stands before the trigger. */
  readonly before: string;
  /**
   * What a sticky pattern matches at a position. Its length must be bounded. It may look ahead within a
   * word, but white space that it depends on must be part of what it matches, even if nothing follows.
   */
  read(pattern: RegExp, at: number): string;
}

/** One way in which secrets are written. */
export interface Form {
  /** Has no look-behind, flag or anchor, and spans no white space. */
  readonly trigger: RegExp;
  /** Looked for only at the start of a word, which spares most of the search. */
  readonly startsWord?: boolean;
  find(sighting: Sighting): Finding | Finding[] | undefined;
}

/** A trigger cannot have the `i` flag, as all are joined into one pattern. */
export const anyCase = (words: string): string =>
  words.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** What a value is, is told from its start. */
export const sampleOf = (value: string): string => value.slice(0, 256);
