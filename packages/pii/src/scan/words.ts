// Where the words of a short text start. Every cue is sought at these places only.

/** The letters that have a case: Latin, Greek and Cyrillic. In other scripts a word may start anywhere. */
export const CASED = "[A-Za-z\\u00c0-\\u024f\\u0386-\\u052f]";

const isLower = (code: number): boolean => code >= 0x61 && code <= 0x7a;
const isUpper = (code: number): boolean => code >= 0x41 && code <= 0x5a;
/** `CASED`, for a loop over character codes. */
const isCased = (code: number): boolean =>
  code < 0xc0 ? isLower(code | 0x20) : code <= 0x24f || (code >= 0x386 && code <= 0x52f);
const codeAt = (text: string, at: number): number => (at >= 0 && at < text.length ? text.charCodeAt(at) : 0);

/** Whether a word can start or end here. The parts of camelCase are words. */
export function isWordEdge(text: string, at: number): boolean {
  const previous = codeAt(text, at - 1);
  const code = codeAt(text, at);
  if (!isCased(previous) || !isCased(code)) return true;
  return isUpper(code) && (isLower(previous) || isLower(codeAt(text, at + 1)));
}

/** The first letters of a word: up to three of ASCII, or one other. */
export interface Opening {
  readonly start: number;
  readonly end: number;
  /** The same for the same letters, and below `OPENING_IDS`. */
  readonly id: number;
}

const ASCII_IDS = 32 ** 3;
export const OPENING_IDS = ASCII_IDS + 0x10000;

function openingAt(text: string, start: number): Opening {
  const first = text.charCodeAt(start);
  if (first > 0x7f) return { start, end: start + 1, id: ASCII_IDS + first };
  let id = first & 31;
  let end = start + 1;
  for (; end < start + 3 && isLower(codeAt(text, end) | 0x20); end++)
    id = id * 32 + (text.charCodeAt(end) & 31);
  return { start, end, id };
}

/** A text, with the opening of each of its words. */
export interface Words {
  readonly text: string;
  readonly openings: readonly Opening[];
}

export function wordsOf(text: string): Words {
  const openings: Opening[] = [];
  for (let at = 0, previous = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const opens = isLower(code) ? !isCased(previous) : (isUpper(code) || code > 0x7f) && isWordEdge(text, at);
    if (opens) openings.push(openingAt(text, at));
    previous = code;
  }
  return { text, openings };
}
