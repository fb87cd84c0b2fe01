// The addresses that start on a line, from the tagger and from the patterns.
import { type Candidate, joined, NONE } from "../candidates.js";
import { wordOf } from "../model.js";
import { Form } from "../tagger/spelling.js";
import type { TaggedLine } from "../tagger/tagger.js";
import type { Word } from "../tagger/word.js";
import { isStreetWord, streetPatterns, UNIT } from "./patterns.js";
import { isProduct } from "./support.js";
import { taggedAddresses } from "./tagged.js";
import { tailAt } from "./tail.js";

const WITH_POSTCODE = 0.95;
const BY_PATTERN = 0.8;
const BY_DOUBTFUL_PATTERN = 0.3;
const NEAR = 9;
const UNIT_BEFORE = new RegExp(String.raw`(?<![\p{L}\d])${UNIT},? $`, "iu");
const NOT_STREET_NAMES = new Set(["brand", "technical", "function", "personal"]);

/** Every pattern has a word for a street near a number, which few lines do. */
function mayMatch({ words }: TaggedLine): boolean {
  for (let at = 0; at < words.length; at++) {
    if (words[at]?.form !== Form.number) continue;
    for (let near = Math.max(0, at - NEAR); near < Math.min(words.length, at + NEAR); near++) {
      const word = words[near] as Word;
      word.isStreet ??= isStreetWord(word.spelling);
      if (word.isStreet) return true;
    }
  }
  return false;
}

/** Whether a pattern's match counts even without a postcode. `isGuessed` is whether the tagger saw an address there. */
function isStreet(street: string, name: string, isDoubtful: boolean, isGuessed: boolean): boolean {
  const words = (name.match(/\p{Lu}\p{L}+/gu) ?? []).map(wordOf);
  if (words.some(isProduct)) return false;
  if (isGuessed) return true;
  // "Katie 12" and "Brigade 12" end as Nordic streets do.
  const isOneWord = !/\p{L}{2}/u.test(street.replace(name, ""));
  if (isOneWord && words.some(({ entry }) => entry.given + entry.common > 0)) return false;
  return !isDoubtful && !words.some(({ kind }) => NOT_STREET_NAMES.has(kind));
}

function matched(text: string, guesses: readonly Candidate[]): Candidate[] {
  const streets: Candidate[] = [];
  for (const { pattern, isDoubtful } of streetPatterns()) {
    // Not `matchAll`, which copies these large patterns on every call.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: street, index: start, groups } = match;
      const end = start + street.length;
      const isGuessed = guesses.some((guess) => guess.start < end && guess.end > start);
      const confidence = isStreet(street, groups?.name ?? "", isDoubtful, isGuessed)
        ? BY_PATTERN
        : BY_DOUBTFUL_PATTERN;
      streets.push({
        start,
        end,
        confidence: tailAt(text, end, false).hasPostcode ? WITH_POSTCODE : confidence,
      });
    }
  }
  return streets;
}

function withUnitAndTown(text: string, { start, end, confidence }: Candidate): Candidate {
  const unit = UNIT_BEFORE.exec(text.slice(Math.max(0, start - 30), start))?.[0] ?? "";
  const street = text.slice(start, end);
  return {
    start: start - unit.length,
    end: tailAt(text, end, street === street.toLowerCase()).end,
    confidence,
  };
}

export function streetsIn(text: string, line: TaggedLine): readonly Candidate[] {
  const guesses = taggedAddresses(line);
  const streets = mayMatch(line) ? [...guesses, ...matched(text, guesses)] : guesses;
  return streets.length === 0 ? NONE : joined(streets.map((street) => withUnitAndTown(text, street)));
}
