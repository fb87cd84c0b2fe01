import type { Finding, Place, Progress } from "@baluster/core";
import type { Steps } from "@baluster/core/toolkit";
import { STEP } from "../scan/columns.js";

export type PartStream = (chunk: string, last: boolean) => Progress;

/** One way of finding. Its findings are in no order, and may overlap. */
export interface Part {
  readonly find: (text: string, place: Place) => Finding[];
  /** `find` for a long text, with pauses for the event loop. It may stop once it has more than `most` findings. */
  readonly findInSteps: (text: string, place: Place, most: number) => Steps<Finding[]>;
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

/** The slowest detectors need some milliseconds for this much text. */
const PACED_STEP = 2048;

/** `readWhole` with a pause after each piece. */
export function* readPaced(text: string, stream: PartStream, most: number): Steps<Finding[]> {
  const found: Finding[] = [];
  for (let at = 0; at < text.length && found.length <= most; at += PACED_STEP) {
    const end = at + PACED_STEP;
    for (const finding of stream(text.slice(at, end), end >= text.length).findings) found.push(finding);
    yield;
  }
  return found;
}
