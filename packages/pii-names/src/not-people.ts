// What the tagger takes for a name, though the text around it says otherwise.
import { type Candidate, type Run, wordAt } from "./candidates.js";
import { wordOf } from "./model.js";
import { roleOf } from "./roles.js";
import { styleOf } from "./tagger/line-style.js";
import { Form } from "./tagger/spelling.js";
import type { TaggedLine } from "./tagger/tagger.js";

const LANDMARK_AFTER = /^(?: \p{Lu}\p{L}+)? (?:Airport|International Airport|Municipal|County|Stadium)\b/u;
const CELL_BEFORE = /(?:^|[,;\t]|\| ?| {2})$/;
const CELL_AFTER = /^(?:$|[,;]\S|\t| ?\|| {2})/;
const FIELD_BEFORE = /([A-Za-z][\w-]{0,39})["'*]{0,2} ?[:=]\*{0,2} {0,20}["']?$/;
const VALUE_ENDS = /^(?: \w+){0,2}\s*(?:["',;}|]|\w+=|$)/;
/** What is left of a date or an id. A name often stands before an address or a phone number. */
const REPLACED_NUMBER = /^:? \[(?!PERSON|EMAIL|STREET|PHONE)[A-Z][A-Z\d_]{1,60}\]/;
const LONGEST_TOWN = 30;
/** The factor applied to the tagger's confidence in a name that looks like a place. */
const AS_PLACE = 0.4;
/** The factor applied to the odds of a name that looks like jargon. */
const AS_JARGON = 0.1;

/** Whether one word is part of a path, a call, a member or a piece of inline code. */
function isCode(text: string, { start, end }: Candidate): boolean {
  const word = text.slice(start, end);
  if (word.includes(" ")) return false;
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 3)];
  if (/(?:[`$\\]|::|--|->|<\/)$/.test(before) || /^(?:`|\(\)|::|\.[a-z]{2}|=)/.test(after)) return true;
  return word === word.toLowerCase() && (/(?:\w\.|[/[-])$/.test(before) || /^(?:[([/]|-\w)/.test(after));
}

/** Whether it is the value in something like `"state": "Georgia"`. */
function isThing(text: string, { start, end }: Candidate): boolean {
  const field = FIELD_BEFORE.exec(text.slice(Math.max(0, start - 60), start))?.[1];
  return field !== undefined && roleOf(field) === "thing" && VALUE_ENDS.test(text.slice(end, end + 60));
}

/** Whether it is a listed town that is a cell of a row or has several words, or is part of a landmark's name. */
function isPlace(text: string, { start, end }: Candidate): boolean {
  if (LANDMARK_AFTER.test(text.slice(end, end + 30))) return true;
  const value = text.slice(start, end);
  if (value.length > LONGEST_TOWN) return false;
  const { entry, kind } = wordOf(value);
  if (entry.place === 0) return false;
  const isCell =
    CELL_BEFORE.test(text.slice(Math.max(0, start - 3), start)) && CELL_AFTER.test(text.slice(end, end + 3));
  return value.includes(" ") || (isCell && kind !== "name" && value !== text);
}

/** Whether it has no listed first name, and its line reads as code or a manual, not as conversation. */
function isJargon(line: TaggedLine, { first, last }: Run): boolean {
  const word = wordAt(line, first);
  const isFullName = first < last && word.form === Form.capital;
  if (isFullName || word.kind === "name" || (word.entry.given > 1 && word.form !== Form.upper)) return false;
  const { technicality, jargon, talk } = styleOf(line.words);
  const isIndented = word.form === Form.lower && line.starts[0] !== 0;
  return talk === 0 && (jargon > 1 || isIndented || (technicality > 0 && word.form !== Form.capital));
}

/** Whether one word, which is no first name, is the caption of a value that an earlier check replaced. */
const isCaption = (text: string, line: TaggedLine, { first, last }: Run, { end }: Candidate): boolean =>
  first === last && wordAt(line, first).entry.given === 0 && REPLACED_NUMBER.test(text.slice(end, end + 70));

/** The confidence that is left in a name once its surroundings are weighed. */
export function confidenceIn(text: string, line: TaggedLine, run: Run, person: Candidate): number {
  if (isCode(text, person) || isThing(text, person) || isCaption(text, line, run, person)) return 0;
  const { confidence } = person;
  if (isPlace(text, person)) return confidence * AS_PLACE;
  return isJargon(line, run)
    ? (confidence * AS_JARGON) / (1 - confidence + confidence * AS_JARGON)
    : confidence;
}
