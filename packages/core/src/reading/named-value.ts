/** Whether the caller has any use for the values under a name. */
export type Wanted = (name: string) => boolean;

/** What lets a table reader save time. Each must pass every header that has a wanted heading. */
export interface HeaderHints {
  /** One of these matches in the header. They skip many lines at once, so they have no `^`, `$` or `y` flag. */
  readonly words?: readonly RegExp[];
  /** A quick test of a whole line. */
  readonly mayHead?: (line: string) => boolean;
}

/** The names that a value stands under, and the rest of its record. */
export interface Naming {
  /** Outermost first. The last is the value's own field or column. */
  readonly fields: readonly string[];
  /** The record's names, each with its value where that is known. At most 64, the nearest. */
  readonly record: () => ReadonlyMap<string, unknown>;
}

/** A half-open span of a text, and what it is called there. */
export interface NamedValue extends Naming {
  /** The offset of the value's first character. */
  readonly start: number;
  /** The offset after its last character. */
  readonly end: number;
  /** False if nothing marks the value's end, so that it may be only the start of the span. */
  readonly exact: boolean;
}

/** Reads the names in one text, the same however it is chunked. Offsets count from the text's start. */
export type NameReader = (
  chunk: string,
  last: boolean,
) => {
  /** The values that it has not given before. */
  readonly values: readonly NamedValue[];
  /** No later value starts before this offset. */
  readonly settled: number;
};

/** A line without its line break, or a part of a very long one. */
export interface Line {
  readonly text: string;
  readonly offset: number;
  readonly starts: boolean;
  readonly ends: boolean;
}

/** One way in which text names values. */
export interface Notation {
  read(line: Line, values: NamedValue[]): void;
  /**
   * Whether a value may come in the unfinished line, of which the text from `from` is new. It must say so
   * before the value starts, since a stream releases all else.
   */
  expects(unfinished: string, from: number): boolean;
  /** Whether it has nothing open, so that it needs no line until one with a sign of its own. */
  readonly idle?: boolean;
  /** The start of the first value that it has read and not yet given. */
  readonly keptFrom?: number | undefined;
  /** Gives the values that it has kept, at the end of the text. */
  end?(values: NamedValue[]): void;
}

/** The most neighbours that a value's record lists. */
export const MOST_IN_RECORD = 64;
/** Longer text is not taken for a heading or a label. */
export const LONGEST_NAME = 60;

/** The record of one column of a table: the headings near it. */
export function columnNaming(
  headings: readonly string[],
  index: number,
  outer: readonly string[] = [],
): Naming {
  let record: Map<string, unknown> | undefined;
  const from = Math.max(0, index - MOST_IN_RECORD / 2);
  return {
    fields: [...outer, headings[index] ?? ""],
    record: () => {
      record ??= new Map(headings.slice(from, from + MOST_IN_RECORD).map((name) => [name, undefined]));
      return record;
    },
  };
}

/** A name as programs write it, such as `first_name`. */
export const IDENTIFIER = /^[a-z][\w.]*$/;

/** Whether the two cells of a first row are a field and its value, and not two headings. */
export const startsPairs = (name: string, value: string, wanted: Wanted): boolean =>
  wanted(name) &&
  !wanted(value) &&
  (/\d\d|@/.test(value) || (IDENTIFIER.test(name) && !IDENTIFIER.test(value)));
