import type { Steps } from "@baluster/core/toolkit";

export interface Cut {
  /** How much of the held text is known to fit. It ends between graphemes. */
  readonly keep: number;
  /** The limit is passed, and nothing after `keep` will fit. */
  readonly over: boolean;
}

/**
 * Finds where to cut one streamed text. Each call gets the text that is still held, and whether the stream has
 * ended. The cut is the same however the text is split into chunks.
 */
export type Cutter = (held: string, last: boolean) => Steps<Cut>;

/** A way to count text, and to cut it at a limit. */
export interface Measure {
  readonly label: string;
  count(text: string): Steps<number>;
  cutter(limit: number): Cutter;
}

export const WAIT: Cut = { keep: 0, over: false };
