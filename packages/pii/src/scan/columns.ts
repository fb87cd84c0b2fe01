import type { NamedValue, NameReader } from "@baluster/core/toolkit";

/**
 * Cells in order, and none within another. An INSERT's rows can also read as a table's, and then the INSERT's values
 * count: they are the ones that are named after a table too.
 */
function apart(cells: readonly NamedValue[]): readonly NamedValue[] {
  if (cells.every(({ start }, at) => at === 0 || start >= (cells[at - 1] as NamedValue).end)) return cells;
  const kept: NamedValue[] = [];
  for (const cell of cells.toSorted((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (!last || cell.start >= last.end) kept.push(cell);
    else if (cell.fields.length > last.fields.length) kept[kept.length - 1] = cell;
  }
  return kept;
}

/** The cells that a table reader has given, to look up by offset. */
export class Columns {
  readonly #reader: NameReader;
  #cells: NamedValue[] = [];
  /** Every cell that starts before this offset is known. */
  settled = 0;

  constructor(reader: NameReader) {
    this.#reader = reader;
  }

  /** Reads on, and forgets the cells that end before `keepFrom`. */
  read(chunk: string, last: boolean, keepFrom: number): void {
    const { values, settled } = this.#reader(chunk, last);
    this.settled = settled;
    if (values.length > 0)
      this.#cells = this.#cells.filter(({ end }) => end > keepFrom).concat(apart(values));
  }

  /** The first cell that ends after an offset. */
  from(offset: number): NamedValue | undefined {
    let low = 0;
    for (let high = this.#cells.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.#cells[middle] as NamedValue).end <= offset) low = middle + 1;
      else high = middle;
    }
    return this.#cells[low];
  }

  /** The cell that an offset is in. */
  at(offset: number): NamedValue | undefined {
    const cell = this.from(offset);
    return cell && cell.start <= offset ? cell : undefined;
  }

  /**
   * Reads a stream. The function that it gives takes a chunk, and gives the text whose cells have become known.
   */
  follow(): (chunk: string, last: boolean, keepFrom: number) => string {
    let waiting = "";
    return (chunk, last, keepFrom) => {
      const from = this.settled;
      this.read(chunk, last, keepFrom);
      waiting += chunk;
      if (this.settled === from) return "";
      const known = waiting.slice(0, this.settled - from);
      waiting = waiting.slice(known.length);
      return known;
    };
  }
}

/** A long text is read in steps, so that the cells of a large table are never all in memory. */
export const STEP = 16_384;

/** Text without a line break or an INSERT holds no table. */
export const mayHoldTable = (text: string): boolean => /[\r\n]|into\b/i.test(text);
