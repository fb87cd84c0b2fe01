/** A comma comes last, since a file that uses another delimiter may have decimal commas on every line. */
const DELIMITERS = ["\t", ";", "|", ","];

/** The most lines that hold a delimiter equally often, and at least once. */
function evenLines(lines: readonly string[], delimiter: string): number {
  const linesByCount = new Map<number, number>();
  for (const line of lines) {
    const count = line.split(delimiter).length - 1;
    if (count > 0) linesByCount.set(count, (linesByCount.get(count) ?? 0) + 1);
  }
  return Math.max(0, ...linesByCount.values());
}

/** The delimiter that cuts the first lines of a table most evenly. */
export function delimiterIn(head: string): string {
  const lines = head
    .slice(0, 2 ** 16)
    .replace(/"[^"]*"/g, "")
    .split(/\r\n?|\n/, 50);
  const scores = DELIMITERS.map((delimiter) => evenLines(lines, delimiter));
  const best = Math.max(...scores);
  return (best > 0 && DELIMITERS[scores.indexOf(best)]) || ",";
}
