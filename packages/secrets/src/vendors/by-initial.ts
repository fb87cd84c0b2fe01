import { VENDOR_KEYS } from "./index.js";

/** A pattern that starts with a repetition has no prefix. These are slow to rule out, and all are long. */
const NO_PREFIX = /^(?:\[[^\]]+\]|\\d|\w)\{/;
/** The fewest characters in a key that has no prefix. */
const SHORTEST_UNPREFIXED = 36;

/** The characters that a pattern can start with, as a pattern. It is empty, and so matches all, where unsure. */
function initialsOf(source: string): string {
  const alternatives = /^\(\?:([^()]+)\)(?![?{])/.exec(source)?.[1]?.split("|") ?? [source];
  return alternatives.map((each) => /^(?:\[[^\]]+\]|\\d|\w)(?!\?)/.exec(each)?.[0] ?? "").join("|");
}

function patternFor(initial: string, isLong: boolean): RegExp {
  const sources = VENDOR_KEYS.map(({ pattern }) => pattern.source).filter(
    (source) => (isLong || !NO_PREFIX.test(source)) && new RegExp(initialsOf(source)).test(initial),
  );
  return new RegExp(sources.join("|") || "(?!)", "y");
}

const patterns: (RegExp | undefined)[] = new Array(256).fill(undefined);

/**
 * Whether some row matches at a position. It tries only the rows that can start with the ASCII character there.
 *
 * @param room How many characters are left in the word.
 */
export function hasKeyAt(text: string, at: number, room: number): boolean {
  const isLong = room >= SHORTEST_UNPREFIXED;
  const slot = text.charCodeAt(at) + (isLong ? 128 : 0);
  const pattern = patterns[slot] ?? patternFor(text.charAt(at), isLong);
  patterns[slot] = pattern;
  pattern.lastIndex = at;
  return pattern.test(text);
}
