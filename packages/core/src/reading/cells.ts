/** A half-open span of one line, and the column that it stands in. */
export interface Cell {
  readonly column: number;
  readonly start: number;
  readonly end: number;
}

/** Where a row stands when its line, or a part of it, ends. */
export interface RowState {
  column: number;
  quoted: boolean;
}

/** Whether a delimiter is Markdown's bar, or that of a box drawn in a terminal. */
export const isBar = (delimiter: string): boolean => "|│".includes(delimiter);

/** A span without the spaces around it, nor the quotes or emphasis that enclose it. */
export function trimmed(text: string, column: number, from: number, to: number): Cell {
  const written = text.slice(from, to);
  const bare = written.trim();
  const start = from + written.length - written.trimStart().length;
  const mark = /^(?:\*\*|["'`])/.exec(bare)?.[0] ?? "";
  const enclosed = bare.length >= 2 * mark.length && bare.endsWith(mark) ? mark.length : 0;
  return { column, start: start + enclosed, end: start + bare.length - enclosed };
}

const OPENING_QUOTE = /[ \ufeff]{0,40}"/y;

/** The end of a quoted cell's text: a quote that is not doubled, or else -1. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function nextDelimiter(text: string, delimiter: string, from: number): number {
  let at = text.indexOf(delimiter, from);
  while (delimiter === "|" && at > 0 && text[at - 1] === "\\") at = text.indexOf(delimiter, at + 1);
  return at < 0 ? text.length : at;
}

/** The cells of a line of CSV, TSV, Markdown or psql output. It starts in the state `row`, and updates it. */
export function delimitedCells(text: string, delimiter: string, row: RowState): Cell[] {
  const cells: Cell[] = [];
  const mayQuote = !isBar(delimiter) && text.includes('"');
  for (let at = 0; ; row.column++) {
    OPENING_QUOTE.lastIndex = at;
    const opens = mayQuote && !row.quoted && OPENING_QUOTE.test(text);
    const start = opens ? OPENING_QUOTE.lastIndex : at;
    const quote = opens || row.quoted ? closingQuote(text, start) : undefined;
    row.quoted = quote === -1;
    const end = row.quoted ? text.length : nextDelimiter(text, delimiter, quote ?? at);
    // Text after the closing quote shows that it was no quoted cell, as in `"Bob" Smith`.
    const isQuoted = quote !== undefined && (row.quoted || !text.slice(quote + 1, end).trim());
    cells.push(trimmed(text, row.column, isQuoted ? start : at, isQuoted && !row.quoted ? quote : end));
    if (end === text.length) return cells;
    at = end + 1;
  }
}

/** The runs of a pattern, as the cells of a line whose columns are lined up by spaces. */
export const runsOf = (text: string, run: RegExp): Cell[] =>
  Array.from(text.matchAll(run), ({ 0: { length }, index }, column) => ({
    column,
    start: index,
    end: index + length,
  }));

/** The text of a cell. */
export const textOf = (text: string, { start, end }: Cell): string => text.slice(start, end);
