import {
  columnNaming,
  type Line,
  type NamedValue,
  type Naming,
  type Notation,
  type Wanted,
} from "./named-value.js";

const INSERT = /\b(?:insert(?: {1,4}(?:ignore|or replace|or ignore))?|replace) {1,4}into\b/i;
/** Matches in every line that starts an INSERT, and is quicker to search for. */
export const INSERT_SIGN = / into(?<=(?:insert|replace|ignore) {1,4}into)/i;
const HEAD_MARKS = /* @__PURE__ */ new RegExp(`(${INSERT.source})|\\bvalues\\b|;`, "gi");
const HEAD = /^([^()]*)\(([^()]*)\)[\sA-Za-z]*$/;
/** A list of columns or a string that is longer than this is taken to be unclosed. */
const LONGEST = 16_384;
const ROW_MARKS = /['"(),]|\d[\d.]*|[^\s'"(),]+/g;
// MySQL escapes a quote with a backslash. PostgreSQL does not, so there a string may end with one.
const STRING_MARKS = /\\(?!['"]\s?[,)]).|''|""|['"]/g;

const unquoted = (name: string): string => name.replace(/["`[\]]/g, "").trim();

/** Names the values of `INSERT INTO table (columns) VALUES (…), (…)` after their table and columns. */
export class SqlInserts implements Notation {
  readonly #wanted: Wanted | undefined;
  /** What has come between INTO and VALUES, while that is being read. */
  #head: string | undefined;
  /** Set while rows are being read. */
  #columns: readonly Naming[] | undefined;
  #column = 0;
  #depth = 0;
  #string: { readonly quote: string; readonly offset: number } | undefined;

  constructor(wanted: Wanted | undefined) {
    this.#wanted = wanted;
  }

  get idle(): boolean {
    return this.#head === undefined && !this.#columns;
  }

  expects(unfinished: string, from: number): boolean {
    return !this.idle || INSERT.test(unfinished.slice(Math.max(0, from - 32)));
  }

  read(line: Line, values: NamedValue[]): void {
    if (this.idle && !INSERT_SIGN.test(line.text)) return;
    if (this.#string && line.offset - this.#string.offset > LONGEST) this.#string = this.#columns = undefined;
    if (!line.text.trim()) this.#head = undefined;
    for (let at = 0; at < line.text.length; ) {
      if (this.#string) at = this.#readString(line, at, values);
      else at = this.#columns ? this.#readRows(line, at, values) : this.#readHead(line.text, at);
    }
  }

  #readHead(text: string, from: number): number {
    HEAD_MARKS.lastIndex = from;
    const mark = HEAD_MARKS.exec(text);
    const end = mark ? HEAD_MARKS.lastIndex : text.length;
    const head = this.#head === undefined ? undefined : `${this.#head} ${text.slice(from, mark?.index)}`;
    this.#head = mark ? (mark[1] ? "" : undefined) : head && head.length < LONGEST ? head : undefined;
    const [, table = "", list] = (mark && !mark[1] && mark[0] !== ";" && head && HEAD.exec(head)) || [];
    const headings = list?.split(",").map(unquoted);
    if (headings && (!this.#wanted || headings.some(this.#wanted))) {
      const outer = [unquoted(table).slice(-64)];
      this.#columns = headings.map((_, at) => columnNaming(headings, at, outer));
      this.#depth = 0;
    }
    return end;
  }

  #readRows(line: Line, from: number, values: NamedValue[]): number {
    ROW_MARKS.lastIndex = from;
    const { 0: mark = "", index = line.text.length } = ROW_MARKS.exec(line.text) ?? {};
    const end = index + mark.length;
    if (mark === "(") {
      if (this.#depth++ === 0) this.#column = 0;
    } else if (mark === ",") this.#column += Number(this.#depth === 1);
    else if (mark && (this.#depth === 0 || mark.includes(";") || /^insert$/i.test(mark))) {
      this.#columns = undefined;
      return index;
    } else if (mark === ")") this.#depth--;
    else if (mark === "'" || mark === '"') this.#string = { quote: mark, offset: line.offset + index };
    else if (/^\d/.test(mark)) this.#give(line, index, end, values);
    return end;
  }

  #readString(line: Line, from: number, values: NamedValue[]): number {
    const { text } = line;
    STRING_MARKS.lastIndex = from;
    let mark = STRING_MARKS.exec(text);
    while (mark && mark[0] !== this.#string?.quote) mark = STRING_MARKS.exec(text);
    this.#give(line, from, mark?.index ?? text.length, values);
    if (mark) this.#string = undefined;
    return mark ? mark.index + 1 : text.length;
  }

  #give({ offset }: Line, start: number, end: number, values: NamedValue[]): void {
    const naming = this.#columns?.[this.#column];
    if (naming && end > start)
      values.push({ ...naming, start: offset + start, end: offset + end, exact: true });
  }
}
