import type { TaggedLine } from "./tagger/tagger.js";
import { Form, REACH, type Word } from "./tagger/word.js";

/** A span that may be a name or an address. A detector keeps those whose confidence reaches its threshold. */
export interface Candidate {
  readonly start: number;
  readonly end: number;
  readonly confidence: number;
}

export const NONE: readonly Candidate[] = [];

/** Nothing less likely than this is a candidate. */
export const LOWEST_THRESHOLD = 0.05;
/** A doubtful word next to a likelier one goes with it, since half a name is a leak. */
const JOINS = 0.2;

/** A run of tokens, both ends included. */
export interface Run {
  first: number;
  last: number;
  confidence: number;
}

export const wordAt = ({ words }: TaggedLine, token: number): Word => words[token + REACH] as Word;

export const isLetters = ({ form }: Word): boolean =>
  form === Form.lower || form === Form.capital || form === Form.upper;

/** The runs of likely tokens that `fits` allows. They do not depend on a threshold, so a lower one finds more. */
export function runsOf(probabilities: readonly number[], fits: (token: number) => boolean): Run[] {
  const within = (from: number, to: number, least: number): Run[] => {
    const runs: Run[] = [];
    for (let token = from; token <= to; token++) {
      const confidence = probabilities[token] as number;
      if (confidence < least || !fits(token)) continue;
      const open = runs.at(-1);
      if (open?.last !== token - 1) runs.push({ first: token, last: token, confidence });
      else Object.assign(open, { last: token, confidence: Math.max(open.confidence, confidence) });
    }
    return runs;
  };
  const loose = within(0, probabilities.length - 1, LOWEST_THRESHOLD);
  if (loose.length === 0) return loose;
  return loose.flatMap((run) => (run.confidence < JOINS ? run : within(run.first, run.last, JOINS)));
}

export const candidateOf = ({ starts, ends }: TaggedLine, { first, last, confidence }: Run): Candidate => ({
  start: starts[first] as number,
  end: ends[last] as number,
  confidence,
});

/** Joins candidates that overlap, and sorts them. */
export function joined(candidates: readonly Candidate[]): Candidate[] {
  const result: Candidate[] = [];
  for (const next of candidates.toSorted((a, b) => a.start - b.start)) {
    const open = result.at(-1);
    if (!open || next.start >= open.end) result.push(next);
    else {
      const confidence = Math.max(open.confidence, next.confidence);
      result[result.length - 1] = { start: open.start, end: Math.max(open.end, next.end), confidence };
    }
  }
  return result;
}
