import { State } from "../../packages/pii-names/src/tagger/chain.ts";
import { CONTEXT_FEATURES, contextFeatures } from "../../packages/pii-names/src/tagger/context.ts";
import { type Line, readLine } from "../../packages/pii-names/src/tagger/line.ts";
import { endOfRun, sieve } from "../../packages/pii-names/src/tagger/sieve.ts";
import { Form } from "../../packages/pii-names/src/tagger/spelling.ts";
import type { Table } from "../../packages/pii-names/src/tagger/table.ts";
import { Vocabulary } from "../../packages/pii-names/src/tagger/vocabulary.ts";
import { PLACES, REACH, type Word } from "../../packages/pii-names/src/tagger/word.ts";
import { wordFeatures } from "../../packages/pii-names/src/tagger/word-features.ts";
import type { Row, Span } from "./rows.ts";

/** A run of tokens, ready to learn from. `features` holds, for each token, a count and then that many feature numbers. */
export interface Example {
  readonly states: Uint8Array;
  readonly features: Int32Array;
  readonly caution: number;
}

/** Lines with more tokens than this are not trained on. */
export const MOST_TOKENS = 400;

/** The state of each token of a line that starts at `offset` in its row. */
function statesOf({ words, starts }: Line, offset: number, spans: readonly Span[]): Uint8Array {
  const states = new Uint8Array(starts.length);
  for (const { start, end, type } of spans) {
    const tokens = starts.flatMap((at, token) => (at + offset >= start && at + offset < end ? token : []));
    const wordAt = (index: number) => words[(tokens.at(index) ?? 0) + REACH];
    const isOutside = (index: number) =>
      wordAt(index)?.form === Form.mark || wordAt(index)?.form === Form.opaque;
    // The data sets' spans often include a title, a possessive or a full stop, so trim those.
    while (tokens.length > 0 && isOutside(-1)) tokens.pop();
    while (
      tokens.length > 0 &&
      (isOutside(0) || (type === "PERSON" && tokens.length > 1 && wordAt(0)?.kind === "title"))
    )
      tokens.shift();
    for (const [index, token] of tokens.entries()) {
      const first = type === "PERSON" ? State.name : type === "STREET_ADDRESS" ? State.address : undefined;
      states[token] = first === undefined ? State.other : first + Math.min(index, 1);
    }
  }
  return states;
}

/** A line of a row, as the tagger reads it. */
export interface LabelledLine {
  readonly line: Line;
  readonly states: Uint8Array;
  readonly caution: number;
}

/** Splits rows into lines of tokens, each token with its correct state. */
export function labelledLines(rows: readonly Row[], lexicon: Table): LabelledLine[] {
  const vocabulary = new Vocabulary(lexicon);
  const lines: LabelledLine[] = [];
  for (const { text, spans, caution = 0 } of rows) {
    for (const { 0: written, index } of text.matchAll(/.+/g)) {
      const line = readLine(written, text.slice(0, index), vocabulary);
      if (line.starts.length <= MOST_TOKENS)
        lines.push({ line, states: statesOf(line, index, spans), caution });
    }
  }
  return lines;
}

/** Gives each feature's key a number, counting from zero. */
export class Numbering extends Map<number, number> {
  of(key: number): number {
    const known = this.get(key);
    if (known === undefined) this.set(key, this.size);
    return known ?? this.size - 1;
  }
}

/** One example for each run of tokens that pass the sieve, made with the package's own feature code. */
export function examplesOf(
  lines: readonly LabelledLine[],
  sieveWeights: Table,
  numbering: Numbering,
): Example[] {
  const known = new Map<Word, number[][]>();
  function featuresOf(word: Word): number[][] {
    const lists = known.get(word) ?? wordFeatures(word).map((keys) => keys.map((key) => numbering.of(key)));
    known.set(word, lists);
    return lists;
  }

  const context = new Int32Array(MOST_TOKENS * CONTEXT_FEATURES);
  const examples: Example[] = [];
  for (const { line, states, caution } of lines) {
    const passed = sieve(line.words, sieveWeights);
    contextFeatures(line, passed, context);
    for (let from = 0, end = 0; from < passed.length; from = end) {
      end = endOfRun(passed, from);
      const features: number[] = [];
      for (let at = from; at < end; at++) {
        const window = line.words.slice(passed[at], (passed[at] as number) + PLACES).reverse();
        const own = window.flatMap((word, place) => featuresOf(word)[place] ?? []);
        features.push(own.length + CONTEXT_FEATURES, ...own);
        for (let key = 0; key < CONTEXT_FEATURES; key++)
          features.push(numbering.of(context[at * CONTEXT_FEATURES + key] as number));
      }
      const first = passed[from] as number;
      examples.push({
        states: states.slice(first, first + end - from),
        features: Int32Array.from(features),
        caution,
      });
    }
  }
  return examples;
}
