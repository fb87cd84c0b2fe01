import type { Guess, TaggedLine } from "./tagger/tagger.js";
import { REACH, type Word } from "./tagger/word.js";

/** A span that may be a name or an address. A detector keeps those whose confidence reaches its threshold. */
export interface Candidate {
  readonly start: number;
  readonly end: number;
  readonly confidence: number;
}

/** The candidates of both detectors in some text. */
export interface Found {
  readonly people: readonly Candidate[];
  readonly addresses: readonly Candidate[];
}

export const NONE: readonly Candidate[] = [];
export const NOTHING: Found = { people: NONE, addresses: NONE };

/** A doubtful word next to a likelier one is hidden with it, since hiding half a name leaks the rest. */
const JOINS = 0.2;

/** A run of tokens, both ends included. */
export interface Run {
  first: number;
  last: number;
  confidence: number;
}

export const wordAt = ({ words }: TaggedLine, token: number): Word => words[token + REACH] as Word;

function grouped(guesses: readonly Guess[]): Guess[][] {
  const groups: Guess[][] = [];
  let open: Guess[] = [];
  for (const guess of guesses) {
    if (open.at(-1)?.token !== guess.token - 1) {
      open = [];
      groups.push(open);
    }
    open.push(guess);
  }
  return groups;
}

/** The runs of likely tokens that `fits` allows. They do not depend on a threshold, so a lower one finds more. */
export function runsOf(guesses: readonly Guess[], fits: (token: number) => boolean): Run[] {
  const runs: Run[] = [];
  for (const loose of grouped(guesses.filter(({ token }) => fits(token)))) {
    const firm = loose.filter(({ probability }) => probability >= JOINS);
    for (const group of firm.length > 0 ? grouped(firm) : [loose]) {
      const first = group[0]?.token ?? 0;
      const confidence = group.reduce((most, { probability }) => Math.max(most, probability), 0);
      runs.push({ first, last: first + group.length - 1, confidence });
    }
  }
  return runs;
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

/** The same candidates at their offsets in a larger text. */
export function moved(
  found: Found,
  to: (start: number, end: number) => { start: number; end: number },
): Found {
  const move = (candidate: Candidate): Candidate => {
    const { start, end } = to(candidate.start, candidate.end);
    return { start, end, confidence: candidate.confidence };
  };
  return { people: found.people.map(move), addresses: found.addresses.map(move) };
}

export const merged = (parts: readonly Found[]): Found =>
  parts.length === 1
    ? (parts[0] as Found)
    : {
        people: parts.flatMap(({ people }) => people),
        addresses: parts.flatMap(({ addresses }) => addresses),
      };
