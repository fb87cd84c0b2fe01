import { type Cell, delimitedCells, isBar, type RowState, runsOf, textOf } from "./cells.js";
import {
  alignedHeadings,
  alignedLayout,
  copyLayout,
  delimitedLayout,
  delimiterOf,
  isLoose,
  type Layout,
  PHRASES,
  ruledLayout,
  singleLayout,
} from "./layouts.js";
import {
  columnNaming,
  type HeaderHints,
  type Line,
  MOST_IN_RECORD,
  type NamedValue,
  type Naming,
  type Notation,
  startsPairs,
  type Wanted,
} from "./named-value.js";

interface Table {
  readonly header: string;
  readonly layout: Layout;
  /** Undefined if no heading is wanted. The table is still followed, so that no row is taken for a header. */
  readonly columns: readonly Naming[] | undefined;
}

const RULE = /^(?=[\s|+:=\u2500-\u257f-]{3,}$).*[-=\u2500-\u257f]/;
/** Matches the line break before every rule, so that the line above it is read too. */
export const RULE_SIGN = /[\r\n][\s|+:=\u2500-\u257f-]{3}(?![ \t]*[^\s|+:=\u2500-\u257f-])/;
const LONE_HEADING = /^\ufeff? ?[a-z]\w{1,40} ?$/i;
const FIRST_CELL = /^[\s|│"*`]{0,8}([^\t|│,;"*`]{1,100}?)["*`]{0,2}(?: {0,60}(?:[\t|│]|[,;](?! ))| {2})/;
/** A comment, or a mark for rows that were left out. */
const INTERRUPTION = /^(?:#[^\t|│,;]*$|[[(]?(?:\.{3}|…)(?![\t,;]\S))/;
/** A quoted cell may hold line breaks, but a stray quote must not swallow the rest of the table. */
const LONGEST_QUOTED = 4000;

/** Follows tables through a text, and names each cell after its column. */
export class Tables implements Notation {
  readonly #wanted: Wanted | undefined;
  /** Set to also read tables of two columns that have a field's name on the left and its value on the right. */
  readonly #pairs: Map<string, unknown> | undefined;
  readonly #hints: HeaderHints | undefined;
  #table: Table | undefined;
  #row: RowState = { column: 0, quoted: false };
  #rowStart = 0;
  /** The line before, if it was no row. */
  #previous = "";
  /** Whether that may be the header of columns that are lined up by spaces. */
  #mayHead = false;
  #afterBlank = false;

  /** Without `wanted`, every table counts whose header could not be a sentence. */
  constructor(wanted: Wanted | undefined, pairs = false, hints?: HeaderHints) {
    this.#hints = hints;
    this.#wanted = wanted;
    this.#pairs = pairs ? new Map() : undefined;
  }

  get idle(): boolean {
    return !this.#table && !this.#mayHead && !this.#pairs;
  }

  expects(unfinished: string): boolean {
    if (this.#table?.columns || this.#mayHead) return true;
    const name = this.#pairs && FIRST_CELL.exec(unfinished)?.[1];
    return !!name && this.#wants([name.trim()]);
  }

  read(line: Line, values: NamedValue[]): void {
    const { text, starts, ends, offset } = line;
    if (starts && !(this.#row.quoted && offset - this.#rowStart < LONGEST_QUOTED)) {
      this.#row = { column: 0, quoted: false };
      this.#rowStart = offset;
    } else {
      this.#readRow(line, values);
      return;
    }
    const previous = this.#previous;
    const mayHead = this.#mayHead;
    this.#previous = "";
    this.#mayHead = false;
    if (!text.trim() || (this.#table?.layout.delimiter && INTERRUPTION.test(text))) this.#readBlank();
    else if (RULE.test(text)) this.#readRule(previous, text);
    else if (text === this.#table?.header) this.#afterBlank = false;
    else if (this.#readPair(line, values)) {
      // It may also be a row of the open table, whose first cell looks like a field's name: Nino, or Elm Street.
      if (!this.#afterBlank) this.#readRow(line, values);
    } else {
      if (mayHead) this.#open(previous, alignedLayout(previous, text));
      if (!this.#readRow(line, values) && ends) this.#readHeader(line, mayHead ? previous : "");
      this.#afterBlank = false;
    }
  }

  #wants(names: readonly string[]): boolean {
    return !this.#wanted || names.some(this.#wanted);
  }

  #open(header: string, layout: Layout | undefined): void {
    if (!layout) return;
    const { headings } = layout;
    const columns = this.#wants(headings) ? headings.map((_, at) => columnNaming(headings, at)) : undefined;
    this.#table = { header, layout, columns };
  }

  /** Spreadsheets leave empty rows in CSV. Other tables end at one. */
  #readBlank(): void {
    const { delimiter, loose } = this.#table?.layout ?? {};
    if (!delimiter || loose || isBar(delimiter)) this.#table = undefined;
    this.#afterBlank = true;
    this.#pairs?.clear();
  }

  #readRule(above: string, rule: string): void {
    if (!above || this.#table) return;
    const barred = /[|│]/.test(above) ? delimitedLayout(above, true) : undefined;
    const single = LONE_HEADING.test(above) && /^ |_/.test(above) ? singleLayout(above) : undefined;
    this.#open(above, barred ?? ruledLayout(above, rule) ?? single);
  }

  #passesHints(text: string): boolean {
    const { mayHead, words } = this.#hints ?? {};
    return mayHead?.(text) !== false && words?.some((word) => text.search(word) >= 0) !== false;
  }

  #headerIn(text: string): Layout | undefined {
    const layout = copyLayout(text) ?? delimitedLayout(text);
    return layout && (this.#wanted || !layout.loose) && this.#wants(layout.headings) ? layout : undefined;
  }

  #readHeader({ text, offset }: Line, above: string): void {
    this.#table = undefined;
    this.#row = { column: 0, quoted: false };
    const passes = this.#passesHints(text);
    if (!above && !passes) {
      this.#previous = text;
      return;
    }
    if (passes) this.#open(text, this.#headerIn(text));
    if (this.#table) return;
    // A file of one column. One capitalised word is more often a title.
    if (
      offset === 0 &&
      LONE_HEADING.test(text) &&
      !/^\W*[A-Z][a-z]+ ?$/.test(text) &&
      this.#wanted?.(text.trim())
    ) {
      this.#open(text, singleLayout(text));
      return;
    }
    // pandas puts the name of the index on a line of its own, under the header.
    this.#previous = above.startsWith("  ") && /^\w+ *$/.test(text) ? above : text;
    const headings = alignedHeadings(this.#previous);
    this.#mayHead = !!headings && this.#wants(headings);
  }

  /** Whether a line that has the open table's delimiter is something else, such as the next table's header. */
  #endsTable(text: string, cells: readonly Cell[], { headings, delimiter, loose }: Layout): boolean {
    const ragged = cells.length !== headings.length;
    const texts = () => cells.map((cell) => textOf(text, cell));
    if (this.#afterBlank && (ragged || texts().every((each) => /^[a-z]\w*$/.test(each)))) return true;
    if (!this.#wanted || !(ragged || this.#afterBlank)) return false;
    // A row's values may read as headings too, as "Flat 2" and "Elm Street" do.
    const hasUnquotedComma =
      delimiter === "," && !loose && cells.length > headings.length && text.includes(", ");
    return (
      !hasUnquotedComma &&
      !/^\d+$/.test(texts()[0] ?? "") &&
      this.#passesHints(text) &&
      !!this.#headerIn(text)
    );
  }

  /** False if the line is no row of the open table. */
  #readRow({ text, offset, starts, ends }: Line, values: NamedValue[]): boolean {
    const table = this.#table;
    const continued = !starts || this.#row.quoted;
    const cells = table?.layout.cells(text, this.#row);
    if (!table || !cells) return false;
    const { headings, delimiter, loose } = table.layout;
    if (delimiter && ends && !continued && !this.#row.quoted && this.#endsTable(text, cells, table.layout)) {
      return false;
    }
    const exact = delimiter ? !loose && (continued || !isLoose(text, delimiter)) : headings.length > 1;
    for (const { column, start, end } of cells) {
      const naming = table.columns?.[column];
      if (naming && end > start) values.push(named(naming, offset + start, offset + end, exact));
    }
    return true;
  }

  #readPair({ text, offset, ends }: Line, values: NamedValue[]): boolean {
    const pairs = this.#pairs;
    const wanted = this.#wanted;
    const name = pairs && ends ? FIRST_CELL.exec(text)?.[1]?.trim() : undefined;
    if (!pairs || !wanted || !name) return false;
    if (pairs.size > 0 && pairs.size < MOST_IN_RECORD) pairs.set(name, undefined);
    const cell = wanted(name) ? secondOfTwo(text) : undefined;
    if (!cell) return false;
    const value = textOf(text, cell);
    const amongRows = pairs.size > 0 || (!!this.#table && !this.#afterBlank);
    if (amongRows ? wanted(value) : !startsPairs(name, value, wanted)) return false;
    const record = new Map(pairs.size < MOST_IN_RECORD ? pairs.set(name, value) : pairs);
    values.push(
      named({ fields: [name], record: () => record }, offset + cell.start, offset + cell.end, false),
    );
    return true;
  }
}

const named = ({ fields, record }: Naming, start: number, end: number, exact: boolean): NamedValue => ({
  fields,
  record,
  start,
  end,
  exact,
});

/** The second cell of a line that has just two. */
function secondOfTwo(text: string): Cell | undefined {
  const delimiter = delimiterOf(text.slice(0, FIRST_CELL.exec(text)?.[0].length));
  const cells = delimiter
    ? delimitedCells(text, delimiter, { column: 0, quoted: false }).filter(({ start, end }) => end > start)
    : runsOf(text, PHRASES);
  return cells.length === 2 ? cells[1] : undefined;
}
