import { type Cell, delimitedCells, isBar, type RowState, runsOf, textOf, trimmed } from "./cells.js";
import { LONGEST_NAME } from "./named-value.js";

/** How the rows under a header are laid out. */
export interface Layout {
  readonly headings: readonly string[];
  /** Undefined for columns that are lined up by spaces, and for a single column. */
  readonly delimiter?: string;
  /** Set if its cells are separated by ", ", so that it could also be a sentence. */
  readonly loose?: boolean;
  /** A line's cells. Undefined if it is no row of this table. */
  cells(text: string, row: RowState): Cell[] | undefined;
}

const DELIMITERS = ["\t", "|", "│", ";", ","];
const NO_HEADING = /\d{3}|[:!?@={}]|^[[(]|\($|^(?:and|or) | \S+ \S+\.$|^(?:[^ ]* ){5}/;
const WORDS = /\S+/g;
/** Words with single spaces between them. */
export const PHRASES = /\S+(?: \S+)*/g;

const fits = (heading: string): boolean => heading.length <= LONGEST_NAME && !NO_HEADING.test(heading);

/** Whether each delimiter of a line has a space after it, as in a sentence. */
export const isLoose = (text: string, delimiter: string): boolean =>
  (delimiter === "," && !/,\S/.test(text)) || (delimiter === ";" && !/;\S/.test(text));

/** The delimiter that a line has most of. */
export function delimiterOf(text: string): string | undefined {
  const present = DELIMITERS.filter((each) => text.includes(each));
  const count = (each: string) => text.split(each).length;
  return present.length > 1 ? present.reduce((a, b) => (count(b) > count(a) ? b : a)) : present[0];
}

/** CSV, TSV, Markdown and psql. With `sure`, a rule under the line has shown it to be a header. */
export function delimitedLayout(text: string, sure = false): Layout | undefined {
  const delimiter = delimiterOf(text);
  if (!delimiter) return undefined;
  const loose = isLoose(text, delimiter);
  // Jira doubles the bars of a header.
  const header = text.startsWith("||") && text.endsWith("||") ? text.replaceAll("||", "|") : text;
  const cells = delimitedCells(header, delimiter, { column: 0, quoted: false });
  // A sentence may lead up to the header on its line.
  const headings = cells.map((cell, at) =>
    at > 0 ? textOf(header, cell) : textOf(header, cell).replace(/^.*: /, ""),
  );
  // Exports have the odd year or question among their headings. Sentences and code have more.
  const misfits = headings.filter((heading) => !fits(heading)).length;
  const plausible = loose
    ? misfits === 0 && headings.at(-1) !== ""
    : misfits <= headings.length / 3 && !text.includes("@");
  if (!plausible && !sure) return undefined;
  const framed =
    isBar(delimiter) && headings[0] === "" && (text.startsWith(delimiter) || headings.at(-1) === "");
  return {
    headings,
    delimiter,
    loose,
    cells(line, row) {
      const fresh = row.column === 0 && !row.quoted;
      if (fresh && !line.includes(delimiter) && !line.startsWith('"')) return undefined;
      if (fresh && framed && !line.trimStart().startsWith(delimiter)) row.column = 1;
      const found = delimitedCells(line, delimiter, row);
      const isProse = fresh && !loose && !row.quoted && found.length !== headings.length;
      return isProse && isLoose(line, delimiter) ? undefined : found;
    },
  };
}

const COPY = /^COPY [^\s()]+ \(([^()]+)\) FROM stdin;$/i;

/** The rows of a PostgreSQL dump, under the statement that names their columns. */
export function copyLayout(text: string): Layout | undefined {
  const columns = COPY.exec(text)?.[1];
  return columns ? delimitedLayout(columns.replaceAll(", ", "\t"), true) : undefined;
}

/** Columns that start where the given cells do, as sqlite, tabulate and kubectl print them. */
function startingAt(text: string, columns: readonly Cell[]): Layout {
  const cut = (line: string) =>
    columns.map(({ column, start }) =>
      trimmed(line, column, Math.min(start, line.length), columns[column + 1]?.start ?? line.length),
    );
  const linesUp = (line: string) =>
    / {2}/.test(line) && columns.every(({ start }) => (line[start - 1] ?? " ") === " ");
  return {
    headings: cut(text).map((cell) => textOf(text, cell)),
    cells: (line) => (linesUp(line) ? cut(line) : undefined),
  };
}

/** A header over a rule that has one run of dashes for each column. */
export const ruledLayout = (text: string, rule: string): Layout | undefined =>
  /^ *[-=]+(?: +[-=]+)+ *$/.test(rule) ? startingAt(text, runsOf(rule, WORDS)) : undefined;

/** One column, as a query for one field gives. */
export const singleLayout = (text: string): Layout => ({
  headings: [text.trim()],
  cells: (line) => (line.trim() ? [trimmed(line, 0, 0, line.length)] : undefined),
});

/**
 * pandas lines columns up at their right ends, and may leave one space between two headings as it does
 * within one. So it takes the first row to tell where a heading ends.
 */
function endingAt(text: string, firstRow: string): Layout | undefined {
  // The header's indent is lost when the output is trimmed.
  const indent = /^\S/.test(text) && /^\d+ /.test(firstRow) ? firstRow.length - text.length : 0;
  if (indent < 0 || firstRow.length !== text.length + indent) return undefined;
  const header = " ".repeat(indent) + text;
  const endsAt = (line: string, end: number) => (line[end] ?? " ") === " ";
  const ends = runsOf(header, WORDS)
    .map(({ end }) => end)
    .filter((end) => header.startsWith("  ", end) || (endsAt(firstRow, end) && firstRow[end - 1] !== " "));
  const indexed = header.startsWith(" ") && !firstRow.startsWith(" ");
  const cut = (line: string, first: number) =>
    ends.map((end, column) => trimmed(line, column, ends[column - 1] ?? first, end));
  const linesUp = (line: string) => line.length === header.length && ends.every((end) => endsAt(line, end));
  if (ends.length < (indexed ? 1 : 2) || !linesUp(firstRow)) return undefined;
  return {
    headings: cut(header, 0).map((cell) => textOf(header, cell)),
    cells: (line) => (linesUp(line) ? cut(line, indexed ? Math.max(0, line.indexOf(" ")) : 0) : undefined),
  };
}

/** The words of a line that may head columns lined up by spaces. Only the next line can tell. */
export function alignedHeadings(text: string): string[] | undefined {
  if (!/ {2}|^ |_/.test(text) || !/^[\p{L}\p{M}\d _.#%/()\\-]+$/u.test(text)) return undefined;
  const words = text.match(WORDS) ?? [];
  const plausible = words.length > 0 && words.every(fits) && !/[\p{L})]\.$|^\s*(?:-|#+|\/\/) /u.test(text);
  return plausible ? [...words, ...(text.match(PHRASES) ?? [])] : undefined;
}

/** The layout that a header and the line under it share, if they do. */
export function alignedLayout(text: string, firstRow: string): Layout | undefined {
  // pandas marks a header that is continued further down.
  const header = text.replace(/ {2}\\$/, "");
  const padding = text.length - header.length;
  const unpadded = (line: string) => (padding > 0 ? line.trimEnd() : line);
  const columns = runsOf(header, PHRASES);
  const left = columns.length > 1 ? startingAt(header, columns) : undefined;
  const leftCells = left?.cells(firstRow, { column: 0, quoted: false });
  if (leftCells?.every(({ start, end }, at) => start === end || start === columns[at]?.start)) {
    if (!firstRow.slice(0, columns[0]?.start).trim() || firstRow.length !== header.length) return left;
  }
  const right = endingAt(header, unpadded(firstRow));
  return right ? { ...right, cells: (line, row) => right.cells(unpadded(line), row) } : leftCells && left;
}
