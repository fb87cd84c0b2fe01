import { readFileSync } from "node:fs";

/** A labelled range of a text. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly type: string;
}

/** A text and its labels, as in the data sets. */
export interface Row {
  readonly text: string;
  readonly spans: readonly Span[];
  /**
   * Added to the scores of names during training only. So a positive value teaches the tagger to find fewer names
   * in such text.
   */
  readonly caution?: number;
}

/** A stretch of a row's text, with its label if it has one. A list of these is easier to edit than offsets. */
export interface Piece {
  readonly text: string;
  readonly type?: string;
}

/** The lines of a file that are not blank. */
export const linesOf = (file: string | URL): string[] =>
  readFileSync(file, "utf8")
    .split(/\r?\n/)
    .filter((line) => line.trim());

/** Reads a data set in JSON Lines. */
export const readRows = (file: string): Row[] => linesOf(file).map((line) => JSON.parse(line));

/** Splits a row at its spans. A span that overlaps an earlier one is dropped. */
export function piecesOf({ text, spans }: Row): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  for (const { start, end, type } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start < at) continue;
    pieces.push({ text: text.slice(at, start) }, { text: text.slice(start, end), type });
    at = end;
  }
  return [...pieces, { text: text.slice(at) }];
}

/** Joins pieces into a row. */
export function rowOf(pieces: readonly Piece[]): Row {
  const spans: Span[] = [];
  let text = "";
  for (const { text: piece, type } of pieces) {
    if (type) spans.push({ start: text.length, end: text.length + piece.length, type });
    text += piece;
  }
  return { text, spans };
}
