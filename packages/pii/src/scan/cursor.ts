import type { Folded } from "@baluster/core";
import type { NamedValue } from "@baluster/core/toolkit";
import { matchesAt, type Site, textBefore } from "./detector.js";
import { type Words, wordsOf } from "./words.js";

/** What is known of a text's place. It is asked only where there may be a value. */
export interface Surroundings {
  /** The name of the field or column that holds the text. */
  key(): string | undefined;
  /** The cell of a table that an offset is in, with its start in the same text. Offsets do not go far back. */
  cellAt(offset: number): Pick<NamedValue, "start" | "fields"> | undefined;
  /** Reads one more piece of the text for tables. False once the cells up to an offset are known. */
  readTowards?(offset: number): boolean;
}

/** One of several values in a cell. */
const STARTS_ITEM = /(?<=[\n,;] ?)/y;

/** Where a scan has got to. Several cues ask about one value in a row, so it keeps its last answers. */
export class Cursor implements Site {
  readonly text: string;
  readonly key: string | undefined;
  readonly regions: Site["regions"];
  at = 0;
  lastEnd = -Infinity;
  readonly #source: string;
  readonly #plain: Folded | undefined;
  readonly #surroundings: Surroundings;
  #heading: { start: number; heading: string | undefined } | undefined;
  #words: { start: number; words: Words } | undefined;

  constructor(
    source: string,
    plain: Folded | undefined,
    surroundings: Surroundings,
    regions: Site["regions"],
  ) {
    this.text = plain?.text ?? source;
    this.key = surroundings.key();
    this.regions = regions;
    this.#source = source;
    this.#plain = plain;
    this.#surroundings = surroundings;
  }

  wordsBefore(start: number): Words {
    if (this.#words?.start !== start) this.#words = { start, words: wordsOf(textBefore(this, start)) };
    return this.#words.words;
  }

  headingAt(start: number): string | undefined {
    if (this.#heading?.start !== start) this.#heading = { start, heading: this.#findHeading(start) };
    return this.#heading.heading;
  }

  #findHeading(start: number): string | undefined {
    const offset = this.#plain ? this.#plain.original(start, start).start : start;
    const cell = this.#surroundings.cellAt(offset);
    if (!cell) return undefined;
    const lead = cell.start >= 0 && offset - cell.start <= 8 ? this.#source.slice(cell.start, offset) : "x";
    const opens = !/[\p{L}\d]/u.test(lead) || matchesAt(STARTS_ITEM, this.text, start);
    return opens ? cell.fields.at(-1) : undefined;
  }
}
