/** A place where an address may stand, and the verdict on it. */
export interface FoundLink {
  /** The first and last positions that the verdict rests on. A stream is never cut between them. */
  readonly first: number;
  readonly last: number;
  /** What to take out, if the address is refused. */
  readonly refused?: { readonly start: number; readonly end: number };
}

/** Tests a host as it is written. */
export type IsListed = (host: string) => boolean;

/** Where the match of a sticky pattern ends, or `at` if there is none. */
export function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

export function matchFrom(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const REST_OF_WORD = /[!-~]*/y;
export const wordEnd = (text: string, from: number): number => skip(REST_OF_WORD, text, from);

const STRETCH = 65_536;

/**
 * The next match in one stretch of a long text, so that the search can be paused. If there is none yet, it gives the
 * offset to go on from. A stretch ends between words, and grows if a match reaches its end.
 */
export function matchInStretch(pattern: RegExp, text: string, at: number): RegExpExecArray | number {
  const limit = at + STRETCH;
  // Dense matches are found here, without a look at how far the word at the limit goes on.
  const near = matchFrom(pattern, text.slice(0, limit), at);
  if (limit >= text.length) return near ?? text.length;
  const end = near ? limit : wordEnd(text, limit);
  const match = near ?? matchFrom(pattern, text.slice(0, end), wordStart(text, limit, at));
  if (!match) return end;
  return match.index + match[0].length < end ? match : (matchFrom(pattern, text, match.index) ?? text.length);
}

/** In JSON text these end a string or a line, and taking them out would break it. */
const JSON_BREAK = /"|\\["nr]/y;

const ordinaryByPattern = new Map<RegExp, Uint8Array>();

/** Goes on to the first of `stops` that does not close a bracket opened on the way. */
export function balancedEnd(text: string, from: number, stops: RegExp): number {
  // A data: address can run to megabytes, so we remember which characters need no test.
  const ordinary = ordinaryByPattern.get(stops) ?? new Uint8Array(0x10000);
  ordinaryByPattern.set(stops, ordinary);
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (ordinary[unit]) continue;
    const character = text.charAt(at);
    if (character === "(" || character === "[") depth++;
    else if (depth > 0 && (character === ")" || character === "]")) depth--;
    else if (text.startsWith("\\\\", at)) at++;
    else if (stops.test(character) || skip(JSON_BREAK, text, at) > at) return at;
    else if (!")]\\".includes(character)) ordinary[unit] = 1;
  }
  return text.length;
}

/** What opens an address is visible ASCII, so a search that starts after any other character misses nothing. */
export function wordStart(text: string, from: number, earliest = 0): number {
  let at = from;
  for (; at > earliest; at--) {
    const unit = text.charCodeAt(at - 1);
    const isHighSurrogate = unit >= 0xd800 && unit <= 0xdbff;
    if ((unit < 0x21 || unit > 0x7e) && !isHighSurrogate) break;
  }
  return at;
}
