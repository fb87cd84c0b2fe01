import { readFileSync } from "node:fs";

export interface Span {
  readonly start: number;
  readonly end: number;
  readonly type: string;
}

/** A text and its labels, as in the data sets. */
export interface Row {
  readonly text: string;
  readonly spans: readonly Span[];
  /** Training adds this to the scores of names, so the tagger learns to score text like this that much lower. */
  readonly caution?: number;
}

/** A row in a form that is easy to edit. */
export interface Piece {
  readonly text: string;
  readonly type?: string;
}

export const linesOf = (file: string | URL): string[] =>
  readFileSync(file, "utf8")
    .split(/\r?\n/)
    .filter((line) => line.trim());

export const readRows = (file: string): Row[] => linesOf(file).map((line) => JSON.parse(line));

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

export function rowOf(pieces: readonly Piece[]): Row {
  const spans: Span[] = [];
  let text = "";
  for (const { text: piece, type } of pieces) {
    if (type) spans.push({ start: text.length, end: text.length + piece.length, type });
    text += piece;
  }
  return { text, spans };
}
