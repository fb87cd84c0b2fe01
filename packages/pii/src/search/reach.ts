// Works out how far a RegExp can read, from its source. The source is known to be valid, so a tokeniser is
// enough. A full parser would add 6 kB to every bundle, and 30 ms to every import.

/** Characters that are common enough for a stream to wait for the next one. */
const BREAKS = [" ", "\n"];

const TOKEN = new RegExp(
  [
    /(?<opening>\((?:\?(?:<?[=!]|<[^>]+>|[a-z-]*:))?)/,
    /(?<repetition>(?:[*+?]|\{\d+(?:,\d*)?\})\??)/,
    /(?<reference>\\[1-9]\d*|\\k<[^>]+>)/,
    /(?<sign>[)|^$]|\\[bB])/,
    // The rest match one character each: a class, an escape, a dot or a literal.
    /\[(?:\\.|[^\]\\])*\]|\\(?:c[A-Za-z]|x[\dA-Fa-f]{2}|u[\dA-Fa-f]{4}|0[0-7]{0,2})/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const PLAIN_TOKENS = new RegExp(`${TOKEN.source}|\\\\?.`, "gs");
const UNICODE_TOKENS = new RegExp(`${TOKEN.source}|\\\\[pPu]\\{[^}]+\\}|\\\\?.`, "gsu");
/** Rare syntax that is not worth following: flags for one group, and old octal and incomplete escapes. */
const UNUSUAL = /\(\?[a-z-]+:|\\[1-9]\d|\\c(?![A-Za-z])/;

/** How far an attempt to match a RegExp can read from where it starts. Lengths are in UTF-16 units. */
export interface Reach {
  /** Infinity if a repetition has no upper limit. */
  readonly ahead: number;
  readonly behind: number;
  /** Those of space and line feed that no part of the RegExp matches, so that no attempt reads past them. */
  readonly stops: readonly string[];
}

/** A group that is being read. */
interface Group {
  readonly opening: string;
  /** The longest of the alternatives that have ended. */
  longest: number;
  /** The longest that each term of the current alternative can be. */
  terms: number[];
}

const longestOf = ({ longest, terms }: Group): number =>
  Math.max(
    longest,
    terms.reduce((a, b) => a + b, 0),
  );
const looksBack = ({ opening }: Group): boolean => /^\(\?<[=!]/.test(opening);

function mostRepeats(repetition: string): number {
  if (repetition[0] === "?") return 1;
  return Number(/(\d+)\}/.exec(repetition)?.[1] ?? Infinity);
}

/** The reach of a RegExp. Undefined if an attempt may read to the end of any text, as `BEGIN[^]*END` does. */
export function reachOf({ source, flags }: RegExp): Reach | undefined {
  // With the flag `v`, classes nest and may hold whole strings.
  if (UNUSUAL.test(source) || (flags.includes("v") && /\[|\\p/.test(source))) return undefined;
  const isUnicode = /[uv]/.test(flags);
  const unit = isUnicode ? 2 : 1;
  const outer: Group[] = [];
  let group: Group = { opening: "", longest: 0, terms: [] };
  let stops = BREAKS;
  let longestGroup = 0;
  // Lookarounds are added up as if each stood at the very edge of the match, which errs on the safe side.
  // The one unit to begin with is for `\b`, `^` and `$`.
  let ahead = unit;
  let behind = unit;

  for (const { 0: token, groups: kind = {} } of source.matchAll(isUnicode ? UNICODE_TOKENS : PLAIN_TOKENS)) {
    if (kind.opening) {
      outer.push(group);
      group = { opening: token, longest: 0, terms: [] };
    } else if (kind.repetition) {
      // Infinity times 0 is NaN.
      group.terms.push((group.terms.pop() ?? 0) * mostRepeats(token) || 0);
    } else if (kind.reference) {
      // A lookbehind is matched from its end, so there the group may come later. With no group, it is a literal.
      const isBackwards = looksBack(group) || outer.some(looksBack);
      group.terms.push(isBackwards ? Infinity : Math.max(longestGroup, token.length));
    } else if (token === "|") {
      group = { opening: group.opening, longest: longestOf(group), terms: [] };
    } else if (token === ")") {
      const length = longestOf(group);
      const isLookaround = /[=!]$/.test(group.opening);
      if (!isLookaround) longestGroup = Math.max(longestGroup, length);
      else if (looksBack(group)) behind += length;
      else ahead += length;
      group = outer.pop() ?? group;
      group.terms.push(isLookaround ? 0 : length);
    } else if (!kind.sign) {
      const character = new RegExp(token, flags.replace(/[gy]/g, ""));
      stops = stops.filter((stop) => !character.test(stop));
      group.terms.push(unit);
    }
  }
  ahead += longestOf(group);
  return ahead + behind < Infinity || stops.length > 0 ? { ahead, behind, stops } : undefined;
}
