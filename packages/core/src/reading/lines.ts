import { COLOUR } from "./escapes.js";
import { Lookout } from "./lookout.js";
import type { NamedValue, NameReader, Notation } from "./named-value.js";

/** A longer line, such as minified JSON or a dump's INSERT, is read in parts. */
const LONGEST_LINE = 16_384;
/** How far back a notation may look from new text, to tell that a value is coming. */
const LOOKBACK = 200;
/** A comma between two values. A cut there does not separate a name from its value. */
const BETWEEN_VALUES = /.*["'\d}\])],(?= ?["'{[(])/sy;

const colours = /* @__PURE__ */ new RegExp(COLOUR, "g");

/** One box may be drawn with several bars: a heavy one in its header, or a dashed one between its cells. */
const OTHER_BARS = ["┃", "┆", "┊", "║"];
const LINE_BREAK = /\r\n?|\n/g;

const isStyled = (text: string): boolean =>
  text.includes("\x1b") || text.includes("\\u001") || OTHER_BARS.some((bar) => text.includes(bar));

/** Where the next line starts, or 0 if there is none. A text with no CR can be searched much faster. */
function nextLine(text: string, from: number, hasReturn: boolean): number {
  if (!hasReturn) return text.indexOf("\n", from) + 1;
  LINE_BREAK.lastIndex = from;
  return LINE_BREAK.test(text) ? LINE_BREAK.lastIndex : 0;
}

/** A text of the same length, with blanks for its colour codes and one kind of bar in its boxes. */
function unstyled(text: string): string {
  if (!isStyled(text)) return text;
  const uncoloured = text.replace(colours, ({ length }) => " ".repeat(length));
  return OTHER_BARS.reduce((line, bar) => line.replaceAll(bar, "│"), uncoloured);
}

function partLength(text: string): number {
  BETWEEN_VALUES.lastIndex = LONGEST_LINE / 2;
  if (BETWEEN_VALUES.test(text)) return BETWEEN_VALUES.lastIndex;
  const cuts = [",", " "].map((mark) => text.lastIndexOf(mark) + 1);
  return cuts.find((cut) => cut > LONGEST_LINE / 2) ?? LONGEST_LINE;
}

/**
 * Hands a text to some notations line by line, and holds a stream back only while one expects a value.
 *
 * @param signs While all the notations are idle, they get only the lines in which one of these matches.
 */
export function lineReader(notations: readonly Notation[], signs?: readonly RegExp[]): NameReader {
  let unfinished = "";
  /** The end of `unfinished`, kept apart so that a long line is not joined anew for every chunk. */
  let tail = "";
  let offset = 0;
  let starts = true;
  let holding = false;
  let settled = 0;
  /** The last chunk ended with a CR, which may be half of a line break. */
  let afterReturn = false;

  function take(text: string, ends: boolean, values: NamedValue[], mayBeStyled = true): void {
    const line = { text: mayBeStyled ? unstyled(text) : text, offset, starts, ends };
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
    const seen = unstyled(tail + fresh);
    // A cut may yet fall in the second half, and change how the text after it reads.
    holding ||=
      unfinished.length > LONGEST_LINE / 2 || notations.some((each) => each.expects(seen, tail.length));
    tail = (tail + fresh).slice(-LOOKBACK);
  }

  return (chunk, last) => {
    const values: NamedValue[] = [];
    let at = Number(afterReturn && chunk.startsWith("\n"));
    offset += at;
    if (chunk) afterReturn = chunk.endsWith("\r");
    // One test for a whole chunk is far cheaper than one for each of its lines.
    let styled: boolean | undefined;
    let lookout: Lookout | undefined;
    const hasReturn = chunk.includes("\r");
    for (let next = nextLine(chunk, at, hasReturn); next > 0; next = nextLine(chunk, at, hasReturn)) {
      const breakLength = hasReturn && next - at > 1 && chunk.endsWith("\r\n", next) ? 2 : 1;
      const line = takeParts(unfinished + chunk.slice(at, next - breakLength), values);
      styled ??= isStyled(chunk);
      take(line, true, values, styled || unfinished !== "");
      unfinished = "";
      at = next;
      // A colour code could hide a sign.
      if (signs && !styled && notations.every(({ idle }) => idle)) {
        lookout ??= new Lookout(chunk, signs);
        at = lookout.skip(next);
      }
      offset += breakLength - 1 + at - next;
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
