import { endOf, matchesAt, type Span } from "./detector.js";
import { isInHexId } from "./hex-ids.js";
import { list } from "./labels.js";
import { CASED, isWordEdge, OPENING_IDS, type Opening, type Words } from "./words.js";

// What replaced an earlier value, such as [PHONE_NUMBER], is no cue for the next.
const IN_REPLACEMENT = /(?<=\[[A-Z_]*)[A-Z_]*\d*\]/y;

/** Captures what matches one character in a pattern's source. The rest is its syntax. */
const TOKEN = /\(\?<?[:=!]|\{[\d,]+\}|[()|?*+]|(\[[^\]]*\]|\\.|.)/g;

/** Matches every text that a match of `source` could begin with: each of its characters may be the text's end. */
function beginningsOf(source: string): RegExp {
  const partial = source.replace(TOKEN, (token, character) => (character ? `(?:${character}|$)` : token));
  // What must not follow is beyond the text, so that test always passes.
  return new RegExp(`^(?:${partial.replaceAll("(?!", "(?=|")})`, "i");
}

const UNKNOWN = 0;
const POSSIBLE = 1;
const IMPOSSIBLE = 2;

/** Gives a test of whether a pattern could match at a word. It works out the answer once for each opening. */
function openingTest(source: string): (text: string, opening: Opening) => boolean {
  let beginnings: RegExp | undefined;
  let answers: Uint8Array | undefined;
  return (text, { start, end, id }) => {
    answers ??= new Uint8Array(OPENING_IDS);
    if (answers[id] === UNKNOWN) {
      beginnings ??= beginningsOf(source);
      answers[id] = beginnings.test(text.slice(start, end)) ? POSSIBLE : IMPOSSIBLE;
    }
    return answers[id] === POSSIBLE;
  };
}

/** Gives a function that finds the last of some words in a text, as a whole word. */
export function lastOf(wanted: string): (words: Words) => Span | undefined {
  const longestFirst = list(wanted).sort((a, b) => b.length - a.length);
  const source = longestFirst.join("|").replaceAll("_", "[ _-]?");
  const mayMatch = openingTest(source);
  const word = new RegExp(source, "iy");
  // For when a shorter word matched first, as "contact" does in "contacter".
  const toWordEnd = new RegExp(`(?:${source})(?!${CASED})`, "iy");
  return ({ text, openings }) => {
    let last: Span | undefined;
    for (const opening of openings) {
      const { start } = opening;
      if (!mayMatch(text, opening) || (last && start < last[1])) continue;
      let end = endOf(word, text, start);
      if (!isWordEdge(text, end)) end = endOf(toWordEnd, text, start);
      if (end > start && !isInHexId(text, start, end)) last = [start, end];
    }
    return last && !matchesAt(IN_REPLACEMENT, text, last[0]) ? last : undefined;
  };
}
