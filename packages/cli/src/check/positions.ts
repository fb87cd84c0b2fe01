import type { Finding, StreamFindings } from "@baluster/core";

/** A guard holds back at most 16 Mi characters, so its findings lie well within this much of the newest text. */
const REMEMBERED = 32 * 2 ** 20;
const PIECE = 2 ** 15;

/** How many items of a rising list are at or below a value. */
function countUpTo(length: number, itemAt: (index: number) => number | undefined, value: number): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((itemAt(middle) ?? 0) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

interface Piece {
  readonly start: number;
  /** The line in which the piece starts, and where that line starts. */
  readonly line: number;
  readonly lineStart: number;
  /** Where the piece's own lines start, from its start. */
  readonly breaks: Uint16Array;
}

/** Lines and columns, from 1, of offsets in the recent part of a text of any length. */
export class LineIndex {
  readonly #pieces: Piece[] = [];
  #length = 0;
  #line = 1;
  #lineStart = 0;
  #afterReturn = false;

  add(text: string): void {
    for (let at = 0; at < text.length; at += PIECE) this.#addPiece(text.slice(at, at + PIECE));
    while ((this.#pieces[1]?.start ?? Infinity) < this.#length - REMEMBERED) this.#pieces.shift();
  }

  #addPiece(text: string): void {
    // The second half of a CRLF ends no line of its own.
    const skipped = this.#afterReturn && text.startsWith("\n") ? 1 : 0;
    const start = this.#length + skipped;
    const ends = text.slice(skipped).matchAll(/\r\n?|\n/g);
    const breaks = Uint16Array.from(ends, ({ 0: end, index }) => index + end.length);
    this.#lineStart += skipped;
    this.#pieces.push({ start, line: this.#line, lineStart: this.#lineStart, breaks });
    this.#line += breaks.length;
    if (breaks.length > 0) this.#lineStart = start + (breaks.at(-1) ?? 0);
    this.#length += text.length;
    this.#afterReturn = text.endsWith("\r");
  }

  locate(offset: number): { line: number; column: number } | undefined {
    const pieces = this.#pieces;
    const piece = pieces[countUpTo(pieces.length, (index) => pieces[index]?.start, offset) - 1];
    if (!piece) return undefined;
    const passed = countUpTo(piece.breaks.length, (index) => piece.breaks[index], offset - piece.start);
    const lineStart = passed > 0 ? piece.start + (piece.breaks[passed - 1] ?? 0) : piece.lineStart;
    return { line: piece.line + passed, column: offset - lineStart + 1 };
  }
}

/** One guard's replacements: where each lies in its output, and how far the text has moved by its end. */
class Shifts {
  readonly #ends: number[] = [];
  readonly #growths: number[] = [];
  readonly #lengths: number[] = [];

  add({ start, end }: Finding, length: number): void {
    const growth = (this.#growths.at(-1) ?? 0) + length - (end - start);
    this.#ends.push(end + growth);
    this.#growths.push(growth);
    this.#lengths.push(length);
    const quarter = this.#ends.length >> 2;
    if ((this.#ends[quarter] ?? 0) < end + growth - REMEMBERED) {
      for (const list of [this.#ends, this.#growths, this.#lengths]) list.splice(0, quarter);
    }
  }

  /** An offset inside a replacement leads to that side of the text that was replaced. */
  undo(offset: number, side: "start" | "end"): number {
    const passed = countUpTo(this.#ends.length, (index) => this.#ends[index], offset);
    const growth = this.#growths[passed - 1] ?? 0;
    const nextEnd = this.#ends[passed] ?? Infinity;
    const nextStart = nextEnd - (this.#lengths[passed] ?? 0);
    if (offset <= nextStart) return offset - growth;
    return side === "start" ? nextStart - growth : nextEnd - (this.#growths[passed] ?? 0);
  }
}

/** Each guard of a stream reads the text that the one before left. This gives its findings' positions in the source. */
export function sourceMapper(sourceStart = 0): (found: StreamFindings) => Finding[] {
  const shiftsByOrder: (Shifts | undefined)[] = [];
  return ({ order, findings, replacementLengths }) => {
    replacementLengths?.forEach((length, index) => {
      shiftsByOrder[order] ??= new Shifts();
      shiftsByOrder[order].add(findings[index] as Finding, length);
    });
    const earlier = shiftsByOrder.slice(0, order);
    const undo = (offset: number, side: "start" | "end") =>
      sourceStart + earlier.reduceRight((at, shifts) => shifts?.undo(at, side) ?? at, offset);
    return findings.map(({ type, start, end }) => ({
      type,
      start: undo(start, "start"),
      end: undo(end, "end"),
    }));
  };
}
