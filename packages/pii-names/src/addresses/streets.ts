// The addresses that start on a line, from the tagger and from the patterns.
import { type Candidate, candidateOf, isLetters, joined, NONE, runsOf, wordAt } from "../candidates.js";
import { wordOf } from "../model.js";
import type { TaggedLine } from "../tagger/tagger.js";
import { Form, type Word } from "../tagger/word.js";
import { streetPatterns, UNIT } from "./patterns.js";
import { tailAt } from "./tail.js";

const WITH_POSTCODE = 0.95;
const BY_PATTERN = 0.8;
const BY_DOUBTFUL_PATTERN = 0.3;
const UNIT_BEFORE = new RegExp(String.raw`(?<![\p{L}\d])${UNIT},? $`, "iu");
const INNER_MARK = /^ ?[-,./'#&°] ?$/;
const NOT_STREET_NAMES = new Set(["brand", "technical", "function"]);

const fitsAddress = ({ form, spelling }: Word): boolean =>
  form === Form.mark ? INNER_MARK.test(spelling) : form !== Form.opaque || spelling === "<possessive>";
const hasDigit = ({ form, spelling }: Word): boolean => form >= Form.number && /\d/.test(spelling);
const hasCapital = ({ form }: Word): boolean => form === Form.capital || form === Form.upper;

/** A town or a number alone is no address: it takes a word with a number, or a name with a word for a street. */
function tagged(line: TaggedLine): Candidate[] {
  return runsOf(line.address, (token) => fitsAddress(wordAt(line, token))).flatMap((run) => {
    while (run.first < run.last && wordAt(line, run.first).form === Form.mark) run.first++;
    while (run.first < run.last && wordAt(line, run.last).form === Form.mark) run.last--;
    const words = Array.from({ length: run.last - run.first + 1 }, (_, at) => wordAt(line, run.first + at));
    const named = words.filter((word) => isLetters(word) && word.spelling.length > 1);
    const isAddress = words.some(hasDigit)
      ? named.length > 0
      : named.length > 1 && named.some(({ kind }) => kind === "street");
    return isAddress ? candidateOf(line, run) : [];
  });
}

/** Every pattern has a number within three tokens of a capital, which few lines do. */
function mayMatch({ words }: TaggedLine): boolean {
  return words.some(
    (word, at) => word.form === Form.number && words.slice(Math.max(0, at - 3), at + 4).some(hasCapital),
  );
}

function matched(text: string, guesses: readonly Candidate[]): Candidate[] {
  const streets: Candidate[] = [];
  for (const { pattern, isDoubtful } of streetPatterns()) {
    for (const { 0: street, index: start, groups } of text.matchAll(pattern)) {
      const end = start + street.length;
      const isGuessed = guesses.some((guess) => guess.start < end && guess.end > start);
      const words = (groups?.name?.match(/\p{Lu}\p{L}+/gu) ?? []).map(wordOf);
      // "Katie 12" ends as a Finnish street does.
      const isOtherWord =
        street.startsWith(groups?.name ?? " ") &&
        words.some(({ entry }) => entry.given + entry.common > 0) &&
        !/^\S+ \p{L}/u.test(street);
      const isSure =
        isGuessed || !(isDoubtful || isOtherWord || words.some(({ kind }) => NOT_STREET_NAMES.has(kind)));
      const confidence = isSure ? BY_PATTERN : BY_DOUBTFUL_PATTERN;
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
  const guesses = tagged(line);
  const streets = mayMatch(line) ? [...guesses, ...matched(text, guesses)] : guesses;
  return streets.length === 0 ? NONE : joined(streets.map((street) => withUnitAndTown(text, street)));
}
