import parser, { type RootNode } from "regjsparser";

const FEATURES = {
  lookbehind: true,
  namedGroups: true,
  unicodePropertyEscape: true,
  unicodeSet: true,
  modifiers: true,
} as const;
type Node = RootNode<typeof FEATURES>;

/** Characters that are common enough for a stream to wait for the next one. */
const BREAKS = [" ", "\n"];
/** With the flag `v`, these match a sequence of characters. */
const MATCHES_SEQUENCE = /\\q\{|\\p\{(?:RGI_|Basic_Emoji|Emoji_Keycap)/;

/** How far an attempt to match a RegExp can read from where it starts. Lengths are in UTF-16 units. */
export interface Reach {
  /** Infinity if a repetition has no upper limit. */
  readonly ahead: number;
  readonly behind: number;
  /** Those of space and line feed that no part of the RegExp matches, so that no attempt reads past them. */
  readonly stops: readonly string[];
}

const sum = (lengths: number[]): number => lengths.reduce((total, length) => total + length, 0);

/** The reach of a RegExp. Undefined if an attempt may read to the end of any text, as `BEGIN[^]*END` does. */
export function reachOf({ source, flags }: RegExp): Reach | undefined {
  const unit = /[uv]/.test(flags) ? 2 : 1;
  const atomFlags = flags.replace(/[dgy]/g, "");
  let stops = BREAKS;
  let longestGroup = 0;
  // Lookarounds are added up as if each stood at the very edge of the match, which errs on the safe side.
  // The one unit to begin with is for `\b`, `^` and `$`.
  let lookahead = unit;
  let lookbehind = unit;

  /** The most that a node can consume. */
  function longest(node: Node, backwards: boolean): number {
    const within = (nodes: Node[], reversed = backwards) => nodes.map((each) => longest(each, reversed));
    switch (node.type) {
      case "anchor":
        return 0;
      case "alternative":
        return sum(within(node.body));
      case "disjunction":
        return within(node.body).reduce((most, length) => Math.max(most, length));
      case "quantifier":
        // Infinity times 0 is NaN.
        return sum(within(node.body)) * (node.max ?? Infinity) || 0;
      case "reference":
        // A lookbehind is matched from its end, so there the group may not have been measured yet.
        return backwards ? Infinity : longestGroup;
      case "group": {
        const looksBack = /behind/.test(node.behavior);
        const length = sum(within(node.body, backwards || looksBack));
        // `(?s:…)` changes what a dot matches.
        if ("modifierFlags" in node && node.modifierFlags) stops = [];
        if (node.behavior === "normal") longestGroup = Math.max(longestGroup, length);
        if (node.behavior === "normal" || node.behavior === "ignore") return length;
        if (looksBack) lookbehind += length;
        else lookahead += length;
        return 0;
      }
      case "value":
        stops = stops.filter((stop) => stop.codePointAt(0) !== node.codePoint);
        return unit;
      default: {
        const atom = new RegExp(node.raw, atomFlags);
        stops = stops.filter((stop) => !atom.test(stop));
        return unit;
      }
    }
  }

  try {
    const ahead = longest(parser.parse(source, flags, FEATURES), false) + lookahead;
    if (flags.includes("v") && MATCHES_SEQUENCE.test(source)) return undefined;
    return ahead + lookbehind < Infinity || stops.length > 0
      ? { ahead, behind: lookbehind, stops }
      : undefined;
  } catch {
    // The runtime accepted syntax that the parser does not know, so the stream waits for its end.
    return undefined;
  }
}
