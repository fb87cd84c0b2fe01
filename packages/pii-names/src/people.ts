import { type Candidate, candidateOf, isLetters, type Run, runsOf, wordAt } from "./candidates.js";
import { roleOf } from "./roles.js";
import type { TaggedLine } from "./tagger/tagger.js";
import { Form, type Word } from "./tagger/word.js";

const INNER_MARKS = new Set(["-", ".", ". ", ", ", "'"]);
/** "deGrasse" and "d'Arc" have the form of an identifier. */
const JOINED_PARTICLE = /^(?:d[aeiu]?|van|von|l[ae]|[ae]l)\p{Lu}\p{Ll}+$/u;
const FIELD_BEFORE = /([A-Za-z][\w-]{0,39})["'*]{0,2} ?[:=]\*{0,2} {0,20}["']?$/;
const VALUE_ENDS = /^(?: \w+){0,2}\s*(?:["',;}|]|\w+=|$)/;

const fitsName = (word: Word): boolean =>
  isLetters(word) || INNER_MARKS.has(word.spelling) || JOINED_PARTICLE.test(word.spelling);

/** Leaves out titles and punctuation, and takes in the other half of a hyphenated name. */
function tidy(line: TaggedLine, run: Run): void {
  const at = (token: number) => wordAt(line, token);
  // "Lord" and "Pope" are also surnames.
  const isTitle = ({ kind, entry }: Word) => kind === "title" && (run.first < run.last || entry.family === 0);
  while (run.first <= run.last && (at(run.first).form === Form.mark || isTitle(at(run.first)))) run.first++;
  while (run.first <= run.last && at(run.last).form === Form.mark) run.last--;
  if (run.first > run.last) return;
  const isHalf = (word: Word) => word.form === Form.capital && !word.isOrdinary;
  if (at(run.last + 1).spelling === "-" && isHalf(at(run.last + 2))) run.last += 2;
  if (at(run.first - 1).spelling === "-" && isHalf(at(run.first - 2))) run.first -= 2;
}

/** Whether one word is part of a path, a call, a member or a piece of inline code. */
function isCode(text: string, { start, end }: Candidate): boolean {
  const word = text.slice(start, end);
  if (word.includes(" ")) return false;
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 3)];
  if (/(?:[`$\\]|::|--|->|<\/)$/.test(before) || /^(?:`|\(\)|::|\.[a-z]{2}|=)/.test(after)) return true;
  return word === word.toLowerCase() && (/(?:\w\.|[/-])$/.test(before) || /^(?:[([/]|-\w)/.test(after));
}

/** Whether it is the value in something like `"state": "Georgia"`. */
function isThing(text: string, { start, end }: Candidate): boolean {
  const field = FIELD_BEFORE.exec(text.slice(Math.max(0, start - 60), start))?.[1];
  return field !== undefined && roleOf(field) === "thing" && VALUE_ENDS.test(text.slice(end, end + 60));
}

export function peopleIn(text: string, line: TaggedLine): Candidate[] {
  const people: Candidate[] = [];
  for (const run of runsOf(line.name, (token) => fitsName(wordAt(line, token)))) {
    tidy(line, run);
    if (run.first > run.last) continue;
    const person = candidateOf(line, run);
    if (person.end - person.start > 1 && !isCode(text, person) && !isThing(text, person)) people.push(person);
  }
  return people;
}
