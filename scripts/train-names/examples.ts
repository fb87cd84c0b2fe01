import { State } from "../../packages/pii-names/src/tagger/chain.ts";
import { CONTEXT_FEATURES, contextFeatures } from "../../packages/pii-names/src/tagger/context.ts";
import { type Line, readLine } from "../../packages/pii-names/src/tagger/line.ts";
import type { Table } from "../../packages/pii-names/src/tagger/table.ts";
import { Vocabulary } from "../../packages/pii-names/src/tagger/vocabulary.ts";
import { Form, REACH } from "../../packages/pii-names/src/tagger/word.ts";
import type { Row, Span } from "./rows.ts";

/** A line, ready to learn from. `features` holds, for each token, a count and then that many feature numbers. */
export interface Example {
  readonly states: Uint8Array;
  readonly features: Int32Array;
}

export const MOST_TOKENS = 400;

/** The state of each token of a line that starts at `offset` in its row. */
function statesOf({ words, starts }: Line, offset: number, spans: readonly Span[]): Uint8Array {
  const states = new Uint8Array(starts.length);
  for (const { start, end, type } of spans) {
    const tokens = starts.flatMap((at, token) => (at + offset >= start && at + offset < end ? token : []));
    const wordAt = (index: number) => words[(tokens.at(index) ?? 0) + REACH];
    const isOutside = (index: number) =>
      wordAt(index)?.form === Form.mark || wordAt(index)?.form === Form.opaque;
    // The sets' spans often take in a title, a possessive or a full stop.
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

/** Turns rows into examples with the package's own feature code. `keys` gives each feature number's key. */
export function examplesOf(rows: readonly Row[], lexicon: Table): { examples: Example[]; keys: number[] } {
  const numbers = new Map<number, number>();
  function numberOf(key: number): number {
    const known = numbers.get(key);
    if (known === undefined) numbers.set(key, numbers.size);
    return known ?? numbers.size - 1;
  }
  // A word's evidence: where each of its lists starts, where the last ends, and then the lists.
  const vocabulary = new Vocabulary(lexicon, (lists) => {
    const bounds = [lists.length + 1];
    for (const { length } of lists) bounds.push((bounds.at(-1) ?? 0) + length);
    return bounds.concat(...lists.map((list) => list.map(numberOf)));
  });
  const context = new Int32Array(MOST_TOKENS * CONTEXT_FEATURES);

  function featuresOf(line: Line): Int32Array {
    contextFeatures(line, context);
    const features: number[] = [];
    for (let token = 0; token < line.starts.length; token++) {
      const countAt = features.push(0) - 1;
      for (let place = 0; place <= 2 * REACH; place++) {
        const evidence = line.words[token + 2 * REACH - place]?.evidence ?? [];
        for (let at = evidence[place] ?? 0; at < (evidence[place + 1] ?? 0); at++)
          features.push(evidence[at] ?? 0);
      }
      for (let at = 0; at < CONTEXT_FEATURES; at++)
        features.push(numberOf(context[token * CONTEXT_FEATURES + at] ?? 0));
      features[countAt] = features.length - countAt - 1;
    }
    return Int32Array.from(features);
  }

  const examples: Example[] = [];
  for (const { text, spans } of rows) {
    for (const { 0: written, index } of text.matchAll(/.+/g)) {
      const line = readLine(written, text.slice(0, index), vocabulary);
      if (line.starts.length === 0 || line.starts.length > MOST_TOKENS) continue;
      examples.push({ states: statesOf(line, index, spans), features: featuresOf(line) });
    }
  }
  return { examples, keys: [...numbers.keys()] };
}
