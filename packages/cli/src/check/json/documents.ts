// JSON over many lines: one document, or several in a row as jq prints them.
import { type Batches, bare, isJson, LONGEST_HEAD, oneLine, type Part, whole } from "./parts.js";

/** An object or a list that is open at some point of the text. */
interface Level {
  readonly outer: Level | undefined;
  readonly depth: number;
  readonly start: number;
  /** Where the member that holds this level starts in the level around it. */
  readonly memberStart: number;
  /** Where its own first member ends, and where its latest one starts. */
  firstEnd?: number;
  lastStart: number;
}

interface Comma {
  readonly at: number;
  readonly level: Level;
}

/** Finds where each document ends, with the blank space after it, and the best place to cut the last: its least nested comma from `from` on. */
function outline(json: string, from: number): { ends: number[]; comma: Comma | undefined } {
  const ends: number[] = [];
  let level: Level | undefined;
  let comma: Comma | undefined;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === "\\" ? 1 : 0;
    else if (mark === "{" || mark === "[") {
      const [depth, memberStart] = level ? [level.depth + 1, level.lastStart] : [0, 0];
      level = { outer: level, depth, start: at, memberStart, lastStart: at + 1 };
    } else if (mark === "}" || mark === "]") {
      level = level?.outer;
      if (level) continue;
      while (/[ \t\r\n]/.test(json[at + 1] ?? "")) at++;
      ends.push(at + 1);
    } else if (mark === "," && level) {
      level.firstEnd ??= at;
      level.lastStart = at + 1;
      if (at >= from && level.depth <= (comma?.level.depth ?? Infinity)) comma = { at, level };
    }
  }
  return { ends, comma };
}

/**
 * The text that closes the levels at a comma, and the text that opens them again. That repeats their names, and if
 * they are short, a list's first row and an object's earlier fields: either may hold the headings of what follows.
 */
function bracketsAt(json: string, { level: innermost }: Comma): { closing: string; opening: string } {
  let [closing, opening] = ["", ""];
  let inner: Level | undefined;
  for (let level: Level | undefined = innermost; level; [inner, level] = [level, level.outer]) {
    const isList = json[level.start] === "[";
    const earlierEnd = inner?.memberStart ?? (isList ? (level.firstEnd ?? 0) + 1 : 0);
    const isShort = earlierEnd > level.start && earlierEnd - level.start <= LONGEST_HEAD;
    const name = inner ? json.slice(inner.memberStart, inner.start) : "";
    opening = json.slice(level.start, isShort ? earlierEnd : level.start + 1) + name + opening;
    closing += isList ? "]" : "}";
  }
  return { closing, opening: oneLine(opening) };
}

const batchOf = ({ before, text, after }: Part, separator = "") => ({
  text,
  split: (given: string) => [before || after ? { before, text: given, after } : bare(given)],
  separator,
});

/**
 * Gives each document as a batch. One of more than `size` characters is cut between its records, and
 * a single value of more than `most` ends the batches.
 */
export async function* documentBatches(pieces: AsyncIterable<string>, size: number, most: number): Batches {
  let [before, unread] = ["", ""];

  /** Gives the batches that are complete. False if the text is not JSON, or has no place to cut. */
  function* complete(): Generator<ReturnType<typeof batchOf>, boolean> {
    const json = before + unread;
    const { ends, comma } = outline(json, before.length + size / 2);
    let start = before.length;
    for (const end of ends) {
      const part = { before, text: json.slice(start, end), after: "" };
      if (!isJson(whole(part))) return false;
      yield batchOf(part);
      [before, unread, start] = ["", json.slice(end), end];
    }
    if (unread.length < size) return true;
    if (!comma || comma.at < start) return unread.length <= most;
    const { closing, opening } = bracketsAt(json, comma);
    const part = { before, text: json.slice(start, comma.at), after: closing };
    if (opening.length > most / 4 || !isJson(whole(part))) return false;
    yield batchOf(part, ",");
    [before, unread] = [opening, json.slice(comma.at + 1)];
    return true;
  }

  let nextLook = 0;
  for await (const piece of pieces) {
    unread += piece;
    // Someone may be waiting at a pipe for a document that has just ended.
    const mayHaveEnded = /\n[\]}]\s*$/.test(piece.slice(-8));
    if (unread.length < nextLook || (unread.length < size && !mayHaveEnded)) continue;
    if (!(yield* complete())) return unread;
    // Looking again only when the text has doubled keeps the cost linear.
    nextLook = Math.min(2 * unread.length, most);
  }
  if (!(yield* complete())) return unread;
  const isBlank = !before && !unread.trim();
  if (!isBlank && !isJson(before + unread)) return unread;
  if (unread) yield batchOf({ before, text: unread, after: "" });
  return undefined;
}
