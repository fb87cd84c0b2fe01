import type { Place } from "./place.js";

/** Where a segment stands. */
export interface SegmentPlace extends Omit<Place, "holder"> {
  /** Up to 200 units of the same text before the segment. */
  readonly before: string;
  /** Set by pii on a row of a table. Gives the heading over an offset of the segment. */
  readonly columnAt?: ((offset: number) => string | undefined) | undefined;
}

/** A line or a sentence of at most 1,000 UTF-16 units. Where it starts and ends depends on the text alone. */
export interface Segment {
  readonly text: string;
  readonly place: SegmentPlace;
  /** Its offset in the whole text. */
  readonly start: number;
}

/** A detector for pii that reads one segment at a time, and so finds the same in a stream as in the whole text. */
export interface SegmentDetector {
  /** The type of spans that name none. */
  readonly type: string;
  /** Every type that it can give. */
  readonly types?: readonly string[];
  /** Asks pii to call `find` once for each segment. */
  readonly segments: true;
  /** Gives half-open spans of the segment. */
  readonly find: (
    text: string,
    place: SegmentPlace,
  ) => readonly { readonly start: number; readonly end: number; readonly type?: string }[];
}

const LONGEST = 1000;
/** A shorter sentence, such as "Hi!", stays with the next one, for which it is useful context. */
const SHORTEST_SENTENCE = 40;
/** Where a longer run has to be cut, a value up to this long is whole on one side. */
const OVERLAP = 200;
const BEFORE = 200;
/** How far a forced cut moves back to fall between words. */
const LONGEST_WORD = 100;

// A dot after a short word may end a title, an initial or "St".
const END = /\n|\r(?=[^\n])|[!?] |[。！？]|\. (?<=\p{Ll}{5}\. )(?=\p{Lu})/gu;

/** Whether a cut here would part the halves of a surrogate pair. */
export const splitsPair = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** Turns the lone CR of old Mac files into LF, so that no finder has to handle it. */
const withLineFeeds = (text: string): string => text.replace(/\r(?!\n)/g, "\n");

function betweenWords(text: string, at: number): number {
  const space = text.lastIndexOf(" ", at - 1);
  return space >= at - LONGEST_WORD ? space + 1 : at - Number(splitsPair(text, at));
}

function naturalEnd(text: string, from: number): number | undefined {
  for (END.lastIndex = from; END.test(text) && END.lastIndex <= LONGEST; ) {
    const end = END.lastIndex;
    if (end >= SHORTEST_SENTENCE || "\r\n".includes(text.charAt(end - 1))) return end;
  }
  return undefined;
}

/** Cuts a text into segments, the same ones however the text is chunked. Blank ones are left out. */
export class Segmenter {
  /** The offset at which the next segment starts. */
  settled = 0;
  readonly #place: Omit<SegmentPlace, "before">;
  #before = "";
  #pending = "";
  #searched = 0;

  constructor({ kind, key, fields }: Place = { kind: "string", fields: [] }) {
    this.#place = { kind, key, fields };
  }

  /** Takes more text, and gives the segments that it completes. */
  read(chunk: string, last: boolean): Segment[] {
    const segments: Segment[] = [];
    const text = this.#before + this.#pending + chunk;
    const { kind, key, fields } = this.#place;
    let start = this.#before.length;
    while (start < text.length) {
      const window = text.slice(start, start + LONGEST + 2);
      let end = naturalEnd(window, this.#searched);
      let step = end;
      // The two units past the limit may hold the capital that ends a sentence.
      if (end === undefined && (last || window.length === LONGEST + 2)) {
        end = window.length > LONGEST ? betweenWords(window, LONGEST) : window.length;
        step = end < window.length ? betweenWords(window, end - OVERLAP) : end;
      }
      // An end takes up to four units to recognise.
      this.#searched = step === undefined ? Math.max(0, window.length - 4) : 0;
      if (step === undefined) break;
      const segment = withLineFeeds(window.slice(0, end));
      if (/\S/.test(segment)) {
        const before = withLineFeeds(text.slice(Math.max(0, start - BEFORE), start));
        segments.push({ text: segment, place: { kind, key, fields, before }, start: this.settled });
      }
      start += step;
      this.settled += step;
    }
    this.#before = text.slice(Math.max(0, start - BEFORE), start);
    this.#pending = text.slice(start);
    return segments;
  }
}
