import type { Finding, Place, Progress } from "@baluster/core";
import { STEP } from "../scan/columns.js";

export type PartStream = (chunk: string, last: boolean) => Progress;

/** One way of finding. Its findings are in no order, and may overlap. */
export interface Part {
  readonly find: (text: string, place: Place) => Finding[];
  /** Starts on a stream, in which it finds what `find` does. Undefined if a stream must wait for its end. */
  readonly stream: (() => PartStream) | undefined;
}

/** Drops the findings of a text that `except` lets through. */
export type Sieve = (text: string, findings: Finding[]) => Finding[];

/** Reads a whole text as a stream, so that the two cannot differ. */
export function readWhole(text: string, stream: PartStream): Finding[] {
  const found: Finding[] = [];
  for (let at = 0; at < text.length; at += STEP) {
    for (const finding of stream(text.slice(at, at + STEP), at + STEP >= text.length).findings)
      found.push(finding);
  }
  return found;
}

/** The same finding, in a text that starts `offset` units earlier. */
export const shifted = ({ type, start, end }: Finding, offset: number): Finding => ({
  type,
  start: start + offset,
  end: end + offset,
});
