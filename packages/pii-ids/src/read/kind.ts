import type { Named } from "../ids/id.js";

/**
 * How strongly the words around a value say what it is.
 * - `named`: a cue stands right beside it, so it may be mistyped.
 * - `abbreviated`: a hint in capitals does, so its shape is enough.
 * - `hinted`: a hint does.
 * - `introduced`: a cue is some words back, and a word such as "is" leads up to the value.
 * - `near`: a cue is some words back, so only a checksum or a telling shape will do.
 */
export type Evidence = "named" | "abbreviated" | "hinted" | "introduced" | "near";

/** How well a value fits its kind. The best fit gives the type. */
export const FIT = { mistyped: 0, shape: 1, checked: 2, national: 3 } as const;

export interface Reading {
  readonly end: number;
  readonly fit: number;
}

/** Something to look for. */
export interface Kind extends Named {
  /** Reads the value that starts at an offset, if there is one. */
  readonly read: (text: string, start: number, evidence: Evidence) => Reading | undefined;
}

export interface Found extends Reading {
  readonly start: number;
  readonly type: string;
}

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
