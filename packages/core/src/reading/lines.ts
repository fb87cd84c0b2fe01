import { COLOUR } from "./escapes.js";
import type { NamedValue, NameReader, Notation } from "./named-value.js";

/** A longer line, such as minified JSON or a dump's INSERT, is read in parts. */
const LONGEST_LINE = 16_384;
/** How far back a notation may look from new text, to tell that a value is coming. */
const LOOKBACK = 200;
/** A comma between two values, where a cut parts no name from its value. */
const BETWEEN_VALUES = /.*["'\d}\])],(?= ?["'{[(])/sy;

const colours = /* @__PURE__ */ new RegExp(COLOUR, "g");

const uncoloured = (text: string): string =>
  text.includes("[") ? text.replace(colours, ({ length }) => " ".repeat(length)) : text;

function partLength(text: string): number {
  BETWEEN_VALUES.lastIndex = LONGEST_LINE / 2;
  if (BETWEEN_VALUES.test(text)) return BETWEEN_VALUES.lastIndex;
  const cuts = [",", " "].map((mark) => text.lastIndexOf(mark) + 1);
  return cuts.find((cut) => cut > LONGEST_LINE / 2) ?? LONGEST_LINE;
}

/** Hands a text to some notations line by line, and holds a stream back only while one expects a value. */
export function lineReader(notations: readonly Notation[]): NameReader {
  let unfinished = "";
  /** The end of `unfinished`, kept apart so that a long line is not joined anew for every chunk. */
  let tail = "";
  let offset = 0;
  let starts = true;
  let holding = false;
  let settled = 0;

  function take(text: string, ends: boolean, values: NamedValue[]): void {
    const line = { text: uncoloured(text.endsWith("\r") ? text.slice(0, -1) : text), offset, starts, ends };
    for (const notation of notations) notation.read(line, values);
    offset += text.length + Number(ends);
    starts = ends;
    holding = false;
    tail = "";
  }

  /** Gives what is left of a line once its full parts are read. */
  function takeParts(line: string, values: NamedValue[]): string {
    let rest = line;
    while (rest.length > LONGEST_LINE) {
      const length = partLength(rest.slice(0, LONGEST_LINE));
      take(rest.slice(0, length), false, values);
      rest = rest.slice(length);
    }
    return rest;
  }

  function watch(fresh: string): void {
    const seen = uncoloured(tail + fresh);
    // A cut may yet fall in the second half, and change how the text after it reads.
    holding ||=
      unfinished.length > LONGEST_LINE / 2 || notations.some((each) => each.expects(seen, tail.length));
    tail = (tail + fresh).slice(-LOOKBACK);
  }

  return (chunk, last) => {
    const values: NamedValue[] = [];
    let at = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", at)) {
      take(takeParts(unfinished + chunk.slice(at, end), values), true, values);
      unfinished = "";
      at = end + 1;
    }
    const before = offset;
    unfinished = takeParts(unfinished + chunk.slice(at), values);
    const taken = offset + unfinished.length;
    if (last) {
      take(unfinished, true, values);
      for (const notation of notations) notation.end?.(values);
      return { values, settled: taken };
    }
    if (!holding) watch(offset === before ? chunk.slice(at) : unfinished);
    settled = holding ? Math.max(settled, offset) : taken;
    return { values, settled: Math.min(settled, ...notations.map(({ keptFrom }) => keptFrom ?? settled)) };
  };
}
