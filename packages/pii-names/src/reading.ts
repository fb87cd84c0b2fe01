import { plainText } from "@baluster/core/toolkit";
import { streetsIn } from "./addresses/streets.js";
import { type Candidate, NONE } from "./candidates.js";
import { Memo } from "./memo.js";
import { tagger } from "./model.js";
import { peopleIn } from "./people.js";
import { LEAD_LENGTH } from "./tagger/line.js";

/** What one pass of the tagger gives to both detectors. */
export interface Reading {
  readonly people: readonly Candidate[];
  readonly addresses: readonly Candidate[];
}

const NOTHING: Reading = { people: NONE, addresses: NONE };
const HAS_WORD = /[A-Za-z\u00c0-\u024f\u1e00-\u1eff]{2}/;

const lines = new Memo((text, lead): Reading => {
  const tagged = tagger().tag(text, lead);
  const [people, addresses] = [peopleIn(text, tagged), streetsIn(text, tagged)];
  return people.length + addresses.length === 0 ? NOTHING : { people, addresses };
});

/** Reads one line of plain text. */
export const readLine = (line: string, before: string): Reading =>
  HAS_WORD.test(line) ? lines.get(line, before.slice(-LEAD_LENGTH)) : NOTHING;

export const plain = (text: string): string => plainText(text)?.text ?? text;

/** Finds candidates in one line of plain text, given the text before it. */
export type LineFinder = (line: string, before: string) => readonly Candidate[];

/** Runs a finder on the lines of a text as a reader sees them: a JSON string holds its line breaks as escapes. */
export function findInLines(written: string, writtenBefore: string, find: LineFinder): Candidate[] {
  const decoded = plainText(written);
  const text = decoded?.text ?? written;
  const before = plain(writtenBefore);
  const found: Candidate[] = [];
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    const line = text.slice(start, text[end - 1] === "\r" ? end - 1 : end);
    const earlier = start === 0 ? before : (before + text.slice(Math.max(0, start - 200), start)).slice(-200);
    for (const candidate of find(line, earlier)) {
      const span = { start: start + candidate.start, end: start + candidate.end };
      found.push({ ...(decoded?.original(span.start, span.end) ?? span), confidence: candidate.confidence });
    }
  }
  return found;
}
