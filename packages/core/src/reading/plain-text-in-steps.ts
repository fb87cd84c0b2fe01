import type { Folded } from "../text/fold.js";
import type { Steps } from "../text/pace.js";
import { plainText } from "./plain-text.js";

const PIECE = 8192;
/** The last white space. No escape holds any, so a cut after it changes nothing. */
const LAST_SPACE = /.*\s/sy;
/** Failing that, the last start of an escape, but not of a UTF-8 tail byte or the second half of a surrogate pair. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one.
const LAST_ESCAPE = /.*(?=[&\x1b]|%(?![89ab])|\\(?!ud[c-f]))/isy;

function pieceEnd(source: string, start: number): number {
  const end = start + PIECE;
  if (end >= source.length) return source.length;
  const from = end - PIECE / 8;
  for (const cut of [LAST_SPACE, LAST_ESCAPE]) {
    cut.lastIndex = 0;
    if (cut.test(source.slice(from, end))) return from + cut.lastIndex;
  }
  return (source.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end;
}

interface Piece {
  readonly start: number;
  readonly end: number;
  readonly plainStart: number;
  /** Its map of offsets: `false` if it needs none, and undefined if that was not kept. */
  readonly plain: Folded | false | undefined;
}

/** A map can be many times the size of its piece. Past this many, each is made again when it is needed. */
const KEPT_MAPS = 64;

/** `plainText` as steps for `pace`. It reads a long text a piece at a time. */
export function* plainTextInSteps(source: string): Steps<Folded | undefined> {
  if (source.length <= PIECE) return plainText(source);
  const pieces: Piece[] = [];
  let text = "";
  let differing = 0;
  for (let start = 0, end = 0; start < source.length; start = end) {
    end = pieceEnd(source, start);
    const written = source.slice(start, end);
    const plain = plainText(written);
    const kept = plain ? (++differing <= KEPT_MAPS ? plain : undefined) : false;
    if (plain?.text !== "") pieces.push({ start, end, plainStart: text.length, plain: kept });
    text += plain?.text ?? written;
    yield;
  }
  if (differing === 0) return undefined;

  let index = 0;
  let mapped: { piece: Piece; plain: Folded | false | undefined } | undefined;
  /** Where one unit of the plain text came from. Offsets come nearly in order, so the search is short. */
  function sourceOf(offset: number): { start: number; end: number } {
    while ((pieces[index]?.plainStart ?? 0) > offset) index--;
    while ((pieces[index + 1]?.plainStart ?? Infinity) <= offset) index++;
    const piece = pieces[index] as Piece;
    if (mapped?.piece !== piece)
      mapped = { piece, plain: piece.plain ?? plainText(source.slice(piece.start, piece.end)) };
    const at = offset - piece.plainStart;
    const { start, end } = mapped.plain ? mapped.plain.original(at, at + 1) : { start: at, end: at + 1 };
    return { start: piece.start + start, end: piece.start + end };
  }
  return {
    text,
    original(from, to) {
      const { start } = sourceOf(from);
      return { start, end: to > from ? sourceOf(to - 1).end : start };
    },
  };
}
