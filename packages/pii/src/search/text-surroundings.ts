import type { Place } from "@baluster/core";
import { type NamedValue, namingReader, tableReader } from "@baluster/core/toolkit";
import { Columns, STEP } from "../scan/columns.js";
import type { Surroundings } from "../scan/cursor.js";
import { LOOKBEHIND } from "../scan/settled.js";
import { type Headings, isCueHeading, mayOpenTable } from "./headings.js";

/** A text up to this long is first tested for any sign of a table. */
const SHORT_TEXT = 2048;

const namingOf = namingReader(isCueHeading);

export const columnsUnder = (headings: Headings): Columns =>
  new Columns(tableReader(headings.isWanted, headings));

/** The surroundings of a whole text. Its tables are read only as far as a detector asks. */
export class TextSurroundings implements Required<Surroundings> {
  readonly #text: string;
  readonly #place: Place;
  readonly #headings: Headings;
  #columns: Columns | undefined;
  #read = 0;
  /** No table begins in the lines before this offset. */
  #cleared = 0;

  constructor(text: string, place: Place, headings: Headings) {
    this.#text = text;
    this.#place = place;
    this.#headings = headings;
  }

  key(): string | undefined {
    const place = this.#place;
    const isCell = place.holder && !place.holder.keys;
    const column = isCell ? namingOf(place)?.fields.at(-1) : undefined;
    return column && isCueHeading(column) ? column : place.key;
  }

  readTowards(offset: number): boolean {
    const text = this.#text;
    this.#columns ??= columnsUnder(this.#headings);
    if (this.#columns.settled > offset || this.#read >= text.length) return false;
    const end = this.#read + STEP;
    this.#columns.read(text.slice(this.#read, end), end >= text.length, offset - LOOKBEHIND);
    this.#read = end;
    return true;
  }

  cellAt(offset: number): NamedValue | undefined {
    // The test reads all that is before the offset, so only a short text is worth it.
    if (!this.#columns && this.#text.length <= SHORT_TEXT) {
      const before = this.#text.slice(this.#cleared, offset);
      if (!mayOpenTable(before, this.#headings)) {
        if (before.includes("\n")) this.#cleared += before.lastIndexOf("\n") + 1;
        return undefined;
      }
    }
    while (this.readTowards(offset));
    return this.#columns?.at(offset);
  }
}
