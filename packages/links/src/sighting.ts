/** A place where an address may stand, and the verdict on it. */
export interface Sighting {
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

/** In JSON text these end a string or a line, and taking them out would break it. */
const JSON_BREAK = /"|\\["nr]/y;

/** Goes on to the first of `stops` that does not close a bracket opened on the way. */
export function balancedEnd(text: string, from: number, stops: RegExp): number {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === "(" || character === "[") depth++;
    else if (depth > 0 && (character === ")" || character === "]")) depth--;
    else if (text.startsWith("\\\\", at)) at++;
    else if (stops.test(character) || skip(JSON_BREAK, text, at) > at) return at;
  }
  return text.length;
}
