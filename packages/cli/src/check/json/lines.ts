// JSON Lines. Lines that are not JSON, as in a log, are checked as text.
import { type Batches, bare, isJson, LONGEST_HEAD, oneLine, type Part, parseJson } from "./parts.js";

/** Each line with its line end. */
const linesOf = (text: string): string[] => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];

type IsRecord = (line: string) => boolean;

// The patterns spare most other lines the cost of a thrown error.
const isValue: IsRecord = (line) =>
  /^(?:\{.*\}|\[.*\]|".*"|-?\d[\d.eE+-]*)$/s.test(line.trim()) && isJson(line);

/** In a file that may hold anything, a lone number or an indented line may belong to the text above it. */
const isContainer: IsRecord = (line) => /^[[{]/.test(line) && isValue(line);

/** If the lines are lists under a first one of headings, each is read under that. */
function headingsIn(firstLine: string): string | undefined {
  const row = firstLine.length <= LONGEST_HEAD ? parseJson(firstLine) : undefined;
  const areHeadings = Array.isArray(row) && row.every((cell) => typeof cell === "string");
  return areHeadings ? oneLine(`[${firstLine},`) : undefined;
}

function splitLines(
  text: string,
  isRecord: IsRecord,
  headings: string | undefined,
  hasHeadings: boolean,
): Part[] {
  const parts: Part[] = [];
  let other = "";
  for (const line of linesOf(text)) {
    if (!isRecord(line)) {
      other += line;
      continue;
    }
    const isRow = headings && /^\s*\[/.test(line) && !(hasHeadings && parts.length === 0 && !other.trim());
    if (other) parts.push(bare(other));
    other = "";
    parts.push(isRow ? { before: headings, text: line, after: "]" } : bare(line));
  }
  return other ? [...parts, bare(other)] : parts;
}

/** Where the last whole record ends. Other lines may belong together, as a private key's do, so they end no batch. */
function lastRecordEnd(text: string, isRecord: IsRecord): number {
  let end = text.length;
  for (const line of linesOf(text).reverse()) {
    if (/[\r\n]/.test(line.at(-1) ?? "") && isRecord(line)) return end;
    end -= line.length;
  }
  return 0;
}

/**
 * Gives a batch once it has `least` characters, and gives up if `most` go by without a record. `isDeclared` says that
 * a flag or the file's extension names it JSON.
 */
export async function* lineBatches(
  pieces: AsyncIterable<string>,
  least: number,
  most: number,
  isDeclared: boolean,
): Batches {
  const isRecord = isDeclared ? isValue : isContainer;
  let headings: string | undefined;
  let isFirst = true;
  function batchOf(text: string) {
    const hasHeadings = isFirst;
    if (isFirst) headings = headingsIn(/\S.*/.exec(text)?.[0] ?? "");
    isFirst = false;
    return { text, split: (given: string) => splitLines(given, isRecord, headings, hasHeadings) };
  }

  // Whole lines that wait for their batch, and the line that is still being read.
  let [lines, unfinished] = ["", ""];
  for await (const piece of pieces) {
    const lineEnd = Math.max(piece.lastIndexOf("\n"), piece.lastIndexOf("\r")) + 1;
    const finished = lineEnd > 0 ? unfinished + piece.slice(0, lineEnd) : "";
    unfinished = (lineEnd > 0 ? "" : unfinished) + piece.slice(lineEnd);
    const end = lines.length + finished.length >= least ? lastRecordEnd(finished, isRecord) : 0;
    if (end > 0) {
      yield batchOf(lines + finished.slice(0, end));
      lines = "";
    }
    lines += finished.slice(end);
    if (lines.length + unfinished.length > most) return lines + unfinished;
  }
  if (lines || unfinished) yield batchOf(lines + unfinished);
  return undefined;
}
