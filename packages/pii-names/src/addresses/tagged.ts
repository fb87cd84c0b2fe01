// The addresses that the tagger finds. It is less sure of their ends than of their middle, so rules trim and check them.
import { type Candidate, candidateOf, NONE, type Run, runsOf, wordAt } from "../candidates.js";
import { Form } from "../tagger/spelling.js";
import type { TaggedLine } from "../tagger/tagger.js";
import { hasCapital, type Word } from "../tagger/word.js";
import { isNumber, isStreetOrUnit, support, wordsOf } from "./support.js";

const DATE = /^(?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?[-/]\d{4})$/;
/** Not "mile", as in Eight Mile Road. */
const MEASURE =
  /^\d+ ?(?:km|mi|miles|kilomet(?:re|er)s?|met(?:re|er)s|yards|feet|kg|lbs|minutes|mins|hours)$/i;
const INNER_MARK = /^ ?[-,./'#&°] ?$/;

/** Japanese addresses have three numbers with hyphens too, but none of four digits. */
function isInDate(line: TaggedLine, token: number): boolean {
  return [0, 2, 4].some((back) =>
    DATE.test(
      wordsOf(line, { first: token - back, last: token - back + 4 })
        .map(({ spelling }) => spelling)
        .join(""),
    ),
  );
}

function fits(line: TaggedLine, token: number): boolean {
  const [previous, word, next] = [wordAt(line, token - 1), wordAt(line, token), wordAt(line, token + 1)];
  if (word.form === Form.opaque) return word.spelling === "<possessive>";
  if (MEASURE.test(word.spelling) || MEASURE.test(word.spelling + next.spelling)) return false;
  const isDecimal = (mark: Word, beyond: number) => mark.spelling === "." && isNumber(wordAt(line, beyond));
  if (isNumber(word))
    return !isInDate(line, token) && !isDecimal(previous, token - 2) && !isDecimal(next, token + 2);
  if (word.form !== Form.mark) return !word.spelling.includes("_");
  // A dot after a number is a decimal point or the end of a sentence, unless a floor follows: "Vestergade 7, 2. tv".
  if (word.spelling.startsWith(".") && isNumber(previous))
    return next.form === Form.lower || next.kind === "unit";
  return INNER_MARK.test(word.spelling);
}

function trim(line: TaggedLine, run: Run): void {
  const hasCapitals = wordsOf(line, run).some(hasCapital);
  const isOutside = (token: number): boolean => {
    const word = wordAt(line, token);
    if (word.form === Form.mark || word.form === Form.opaque) return true;
    return (
      hasCapitals &&
      word.form === Form.lower &&
      word.entry.common > 0 &&
      !isStreetOrUnit(word) &&
      (word.spelling.length > 2 || word.kind === "function")
    );
  };
  // The end of a longer number, such as the 25 of "529.982.247-25", is no house number.
  const endsNumber = (token: number) =>
    /^[-./:]$/.test(wordAt(line, token - 1).spelling) &&
    isNumber(wordAt(line, token - 2)) &&
    isNumber(wordAt(line, token));
  while (run.first < run.last && (isOutside(run.first) || endsNumber(run.first))) run.first++;
  while (run.first < run.last && isOutside(run.last)) run.last--;
}

export function taggedAddresses(line: TaggedLine): readonly Candidate[] {
  if (line.address.length === 0) return NONE;
  return runsOf(line.address, (token) => fits(line, token)).flatMap((run) => {
    trim(line, run);
    const confidence = run.confidence * support(line, run);
    return confidence > 0 ? candidateOf(line, { ...run, confidence }) : [];
  });
}
