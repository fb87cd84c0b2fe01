import { type Cell, textOf, trimmed } from "./cells.js";
import {
  columnNaming,
  IDENTIFIER,
  type Line,
  LONGEST_NAME,
  type NamedValue,
  type Naming,
  type Notation,
  type Wanted,
} from "./named-value.js";

const STRING = /"(?:[^"\\]|\\.){0,1000}"|'(?:[^'\\]|\\.){0,1000}'/;
/** A number, a word such as None, or a call such as `date(1991, 2, 17)`. */
const BARE = /[\w.+-]{1,40}(?:\([^()]{0,80}\))?/;
const ITEM = /* @__PURE__ */ new RegExp(` ?(${STRING.source}|${BARE.source}) ?([,)\\]])`, "y");
const OPENER = /[[(]/g;
const QUOTED_NAME = /* @__PURE__ */ new RegExp(`["']([^"']{1,${LONGEST_NAME}})(?=["'] ?[,)\\]])`, "g");
const BETWEEN_ROWS = /^[\s,]*$/;

/** The items of the list that opens before `from`, and where reading stopped. None if it is no flat list. */
function itemsAt(text: string, from: number): { cells: Cell[]; end: number } {
  const cells: Cell[] = [];
  for (let at = from; ; at = ITEM.lastIndex) {
    ITEM.lastIndex = at;
    const [, item, mark] = ITEM.exec(text) ?? [];
    if (!item) return { cells: [], end: at };
    cells.push(trimmed(text, cells.length, at, ITEM.lastIndex - 1));
    if (mark !== ",") return { cells, end: ITEM.lastIndex };
  }
}

/** Names the cells of rows that are printed as lists or tuples, as in `[["id", "surname"], [7, "Tal"]]`. */
export class ListedRows implements Notation {
  readonly #wanted: Wanted;
  #columns: readonly Naming[] | undefined;

  constructor(wanted: Wanted) {
    this.#wanted = wanted;
  }

  expects(unfinished: string, from: number): boolean {
    if (this.#columns) return true;
    if (!/[,)\]]/.test(unfinished.slice(from))) return false;
    const recent = unfinished.slice(Math.max(0, from - LONGEST_NAME - 4));
    return [...recent.matchAll(QUOTED_NAME)].some(([, name = ""]) => this.#wanted(name.trim()));
  }

  read({ text, offset }: Line, values: NamedValue[]): void {
    for (let at = 0; at < text.length; ) {
      OPENER.lastIndex = at;
      const opens = OPENER.exec(text)?.index ?? text.length;
      if (this.#columns && !BETWEEN_ROWS.test(text.slice(at, opens))) this.#columns = undefined;
      if (opens === text.length) return;
      const { cells, end } = itemsAt(text, opens + 1);
      at = end;
      const columns = this.#columns;
      // In code, one list of fields often follows another.
      if (columns?.length !== cells.length || cells.every((cell) => IDENTIFIER.test(textOf(text, cell)))) {
        this.#columns = this.#headerIn(text, cells);
        continue;
      }
      for (const { column, start, end } of cells) {
        // Any other bare word is a variable's name.
        if (!isQuoted(text, end) && !/\d/.test(text.slice(start, end))) continue;
        values.push({
          ...(columns[column] as Naming),
          start: offset + start,
          end: offset + end,
          exact: true,
        });
      }
    }
  }

  #headerIn(text: string, cells: readonly Cell[]): Naming[] | undefined {
    if (cells.length < 2) return undefined;
    const headings = cells.map((cell) => textOf(text, cell));
    const areNames = cells.every(({ start, end }) => isQuoted(text, end) && end - start <= LONGEST_NAME);
    // `("surname", "Tal")` is a pair, which headings of one style are not.
    const isPair = headings.length === 2 && new Set(headings.map((each) => IDENTIFIER.test(each))).size === 2;
    const isWanted = (heading: string) => !/["']/.test(heading) && this.#wanted(heading.trim());
    if (!areNames || isPair || !headings.some(isWanted)) return undefined;
    return headings.map((_, at) => columnNaming(headings, at));
  }
}

const isQuoted = (text: string, end: number): boolean => text[end] === '"' || text[end] === "'";
