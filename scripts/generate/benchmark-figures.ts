import { Refusal } from "../lib/command.ts";

const cellsOf = (line: string): string[] =>
  line
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.replaceAll("**", "").trim());

/**
 * Looks up figures in the tables of a Markdown page.
 * A row is named by its first cells, and a column by its heading. Exactly one cell must fit.
 */
export function figuresOf(page: string): (row: string | readonly string[], column: string) => string {
  const tables = (page.match(/(?:^\|.*\n?)+/gm) ?? []).map((text) => text.trim().split("\n").map(cellsOf));
  return (row, column) => {
    const names = [row].flat();
    const found = tables.flatMap(([header = [], , ...rows]) =>
      rows
        .filter((cells) => names.every((name, at) => cells[at] === name))
        .flatMap((cells) => cells[header.indexOf(column)] || []),
    );
    const [only] = found;
    if (only !== undefined && found.length === 1) return only;
    throw new Refusal(
      `The benchmarks have ${found.length} figures for "${names.join(", ")}" under "${column}". The README needs one.`,
    );
  };
}
