import { type Candidate, candidateOf, joined, type Run, runsOf, wordAt } from "./candidates.js";
import { introduced } from "./introductions.js";
import { wordOf } from "./model.js";
import { confidenceIn } from "./not-people.js";
import { Form } from "./tagger/spelling.js";
import type { TaggedLine } from "./tagger/tagger.js";
import { hasCapital, isLetters, type Word } from "./tagger/word.js";

const INNER_MARKS = new Set(["-", ".", ". ", ", ", "'", " ' ", "- "]);
const NEVER_INSIDE = new Set(["of", "and", "from", "with", "the"]);
/** "deGrasse" and "d'Arc" have the form of an identifier. */
const JOINED_PARTICLE = /^(?:d[aeiu]?|van|von|l[ae]|[ae]l)\p{Lu}\p{Ll}+$/u;
const HASHTAG = /(?<=(?:^|\s)#)([A-Z][a-z]{2,20})([A-Z][a-z]{2,20})\b/g;
const BY_RULE = 0.7;

const fitsName = (word: Word): boolean =>
  (isLetters(word) && !NEVER_INSIDE.has(word.spelling)) ||
  INNER_MARKS.has(word.spelling) ||
  JOINED_PARTICLE.test(word.spelling);

const isSurname = ({ form, kind, entry }: Word): boolean =>
  form === Form.capital && kind === "none" && entry.common === 0;

/** Leaves out titles and punctuation, and takes in a surname or the other half of a hyphenated name. */
function tidy(line: TaggedLine, run: Run): void {
  const at = (token: number) => wordAt(line, token);
  // "Lord" and "Pope" are also surnames.
  const isTitle = ({ kind, entry }: Word) => kind === "title" && (run.first < run.last || entry.family === 0);
  // The "g." of "e.g." is no initial.
  if (/^[a-z]$/.test(at(run.first).spelling) && at(run.first - 1).spelling === ".") run.first++;
  while (run.first <= run.last && (at(run.first).form === Form.mark || isTitle(at(run.first)))) run.first++;
  while (run.first <= run.last && at(run.last).form === Form.mark) run.last--;
  if (run.first > run.last) return;
  const isStray = (token: number) =>
    at(token).isOrdinary &&
    at(token).form === Form.lower &&
    !line.name.some((guess) => guess.token === token && guess.probability > 0.6);
  if (hasCapital(at(run.first)) && isStray(run.last) && isLetters(at(run.last - 1))) run.last--;
  // The tagger is surer of a listed first name than of the unlisted surname beside it.
  const [given, next] = [at(run.last), at(run.last + 1)];
  if (run.first === run.last && given.form === Form.capital && given.entry.given > 0 && isSurname(next))
    run.last++;
  const isHalf = (word: Word) => word.form === Form.capital && !word.isOrdinary;
  if (at(run.last + 1).spelling === "-" && isHalf(at(run.last + 2))) run.last += 2;
  if (at(run.first - 1).spelling === "-" && isHalf(at(run.first - 2))) run.first -= 2;
}

/** "#MariaGarcia": a listed first name and then a surname. The tagger sees a hashtag as one unknown word. */
function inHashtags(text: string): Candidate[] {
  return [...text.matchAll(HASHTAG)].flatMap(({ 0: both, 1: given = "", 2: family = "", index: start }) => {
    const [first, last] = [wordOf(given), wordOf(family)];
    const isName =
      first.entry.given > 0 &&
      !first.isOrdinary &&
      !last.isOrdinary &&
      last.entry.common < 2 &&
      last.entry.family > 0;
    return isName ? { start, end: start + both.length, confidence: BY_RULE } : [];
  });
}

/** A surname that starts a line of wrapped prose, under a line that ends with a first name. */
function endsWrappedName(line: TaggedLine): boolean {
  const { lead, leadMark } = line;
  if (leadMark !== 0 || lead.form !== Form.capital || lead.kind !== "name" || lead.isOrdinary) return false;
  const next = wordAt(line, 1);
  return isSurname(wordAt(line, 0)) && (next.form === Form.lower || /^[,.)] $/.test(next.spelling));
}

export function peopleIn(text: string, line: TaggedLine): readonly Candidate[] {
  const people = text.includes("#") ? inHashtags(text) : [];
  if (endsWrappedName(line)) people.unshift(candidateOf(line, { first: 0, last: 0, confidence: BY_RULE }));
  const named = introduced(text);
  if (named) people.push({ ...named, confidence: BY_RULE });
  if (people.length + line.name.length === 0) return people;
  for (const run of runsOf(line.name, (token) => fitsName(wordAt(line, token)))) {
    tidy(line, run);
    if (run.first > run.last) continue;
    const person = candidateOf(line, run);
    const confidence = person.end - person.start > 1 ? confidenceIn(text, line, run, person) : 0;
    if (confidence > 0) people.push({ ...person, confidence });
  }
  return joined(people);
}
