export interface Cut {
  /** How much of the held text is known to fit. It ends between graphemes. */
  readonly keep: number;
  /** The limit is passed, and nothing after `keep` will fit. */
  readonly over: boolean;
}

/**
 * Follows one text. It is given what it has not yet kept, and whether that is the end. However the text
 * arrives, it keeps the same prefix.
 */
export type Cutter = (held: string, last: boolean) => Cut;

/** A way to count text, and to cut it at a limit. */
export interface Measure {
  readonly label: string;
  count(text: string): number;
  cutter(limit: number): Cutter;
}

export const WAIT: Cut = { keep: 0, over: false };
