import type { Finding } from "@baluster/core";

/** The most that a form sees of the word before its trigger. */
export const LOOK_BACK = 65;
/** The most that a trigger may match or look ahead. */
export const LONGEST_TRIGGER = 256;
/** A value is read this far to judge it. A longer secret is then followed to the end of its token. */
export const LONGEST_VALUE = 16_384;

/**
 * A place where a form's trigger matched. A form sees the text only through this object, so the scanner knows
 * how far each verdict has read, and a stream can wait for that much.
 */
export interface TriggerMatch {
  /** What the trigger matched, and where. */
  readonly trigger: string;
  readonly start: number;
  readonly end: number;
  /** The part of the same word that stands before the trigger. */
  readonly before: string;
  /**
   * What a sticky pattern matches at a position. Bound its length, unless all of it becomes a finding. It may
   * look ahead within a word, but must match any white space that it depends on, even if nothing follows.
   */
  read(pattern: RegExp, at: number): string;
}

/** One way in which secrets are written. */
export interface Form {
  /**
   * How the trigger can start, in any case: two characters or more, of which three are used. The trigger is
   * only tried there. Vendors' keys have none, and are looked for in long words.
   */
  readonly cues: readonly string[];
  /** Has no look-behind, flag or anchor, and spans no white space. */
  readonly trigger: RegExp;
  /** Set if the trigger counts only at the start of a word. */
  readonly startsWord?: boolean;
  /** The characters that `before` is made of. Default: those of names, paths and escapes. */
  readonly wordPart?: RegExp;
  /** Set if other secrets may stand between the trigger and the finding, so that this text is still searched. */
  readonly distant?: boolean;
  /** An empty finding reports nothing, but the search resumes there. */
  find(match: TriggerMatch): Finding | Finding[] | undefined;
}

/** A pattern for words in any case. A trigger cannot have the `i` flag, as other parts of it need their case. */
export const anyCase = (words: string): string =>
  words.replace(/\p{Ll}/gu, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** The start of a value, which is enough to judge it. */
export const sampleOf = (value: string): string => value.slice(0, 256);

/** The words of a list that is separated by white space. */
export const listOf = (words: string): string[] => words.trim().split(/\s+/);

/** Cues for words in any case. Some letters differ from their capitals in the bits that the prefilter reads. */
export const withCapitals = (words: readonly string[]): string[] =>
  words.flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)]);
