import { Chain, STATES, State, WEIGHT_SCALE, WEIGHTS } from "./chain.js";
import { CONTEXT_FEATURES, contextFeatures } from "./context.js";
import { type Line, readLine } from "./line.js";
import { endOfRun, sieve } from "./sieve.js";
import { type PackedTable, type Table, unpack } from "./table.js";
import { Vocabulary } from "./vocabulary.js";
import { PLACES, type Word } from "./word.js";
import { wordFeatures } from "./word-features.js";

/** What training gives. */
export interface Model {
  readonly lexicon: PackedTable;
  readonly sieve: PackedTable;
  readonly features: PackedTable;
  /** The score of going from each state to each other. */
  readonly moves: readonly number[];
}

/** A token, and the probability that it is part of a name or of an address. */
export interface Guess {
  readonly token: number;
  readonly probability: number;
}

/** A line with the tokens that may be in a name, and those that may be in an address. */
export interface TaggedLine extends Line {
  readonly name: readonly Guess[];
  readonly address: readonly Guess[];
}

/** Tokens with a lower probability are dropped. */
export const LEAST_PROBABILITY = 0.05;

const USUAL_TOKENS = 1024;
const LARGEST_SCORE = 40 * WEIGHT_SCALE;

export class Tagger {
  readonly vocabulary: Vocabulary;
  private readonly sieve: Table;
  private readonly features: Table;
  private readonly moves: Float64Array;
  private readonly exponentials = Float64Array.from({ length: 2 * LARGEST_SCORE + 1 }, (_, index) =>
    Math.exp((index - LARGEST_SCORE) / WEIGHT_SCALE),
  );
  private readonly scores = new Int32Array(WEIGHTS);
  private readonly chain = new Chain(USUAL_TOKENS);
  private readonly keys = new Int32Array(USUAL_TOKENS * CONTEXT_FEATURES);

  constructor(model: Model) {
    this.vocabulary = new Vocabulary(unpack(model.lexicon));
    this.sieve = unpack(model.sieve);
    this.features = unpack(model.features);
    this.moves = Float64Array.from(model.moves, Math.exp);
  }

  tag(text: string, before: string): TaggedLine {
    const { words, starts, ends, lead, leadMark, startsLine } = readLine(text, before, this.vocabulary);
    const line = {
      words,
      starts,
      ends,
      lead,
      leadMark,
      startsLine,
      name: [] as Guess[],
      address: [] as Guess[],
    };
    const passed = sieve(words, this.sieve);
    if (passed.length === 0) return line;

    const isUsual = passed.length <= USUAL_TOKENS;
    const chain = isUsual ? this.chain : new Chain(passed.length);
    const keys = isUsual ? this.keys : new Int32Array(passed.length * CONTEXT_FEATURES);
    contextFeatures(line, passed, keys);
    for (let from = 0, end = 0; from < passed.length; from = end) {
      end = endOfRun(passed, from);
      for (let at = from; at < end; at++) {
        this.scoreWords(words, passed[at] as number);
        for (let key = 0; key < CONTEXT_FEATURES; key++)
          this.addFeature(keys[at * CONTEXT_FEATURES + key] as number);
        this.writeOdds(chain.odds, at - from);
      }
      chain.run(end - from, this.moves);
      for (let at = from; at < end; at++) {
        const token = passed[at] as number;
        const name = chain.probability(at - from, State.name) + chain.probability(at - from, State.moreName);
        const address =
          chain.probability(at - from, State.address) + chain.probability(at - from, State.moreAddress);
        if (name >= LEAST_PROBABILITY) line.name.push({ token, probability: name });
        if (address >= LEAST_PROBABILITY) line.address.push({ token, probability: address });
      }
    }
    return line;
  }

  private addFeature(key: number): void {
    const { features, scores } = this;
    const row = features.find(key);
    if (row < 0) return;
    for (let state = 0; state < WEIGHTS; state++) {
      scores[state] = (scores[state] as number) + (features.bytes[row + state] as number);
    }
  }

  private clearScores(): void {
    for (let state = 0; state < WEIGHTS; state++) this.scores[state] = 0;
  }

  /** The summed weights of a word's features, for each place and state. */
  private evidenceOf(word: Word): number[] {
    const sums: number[] = [];
    for (const keys of wordFeatures(word)) {
      this.clearScores();
      for (const key of keys) this.addFeature(key);
      for (let state = 0; state < WEIGHTS; state++) sums.push(this.scores[state] as number);
    }
    return sums;
  }

  private scoreWords(words: readonly Word[], token: number): void {
    const { scores } = this;
    for (let at = token; at < token + PLACES; at++) {
      const word = words[at] as Word;
      word.evidence ??= this.evidenceOf(word);
    }
    this.clearScores();
    for (let place = 0; place < PLACES; place++) {
      const evidence = (words[token + PLACES - 1 - place] as Word).evidence as number[];
      for (let state = 0; state < WEIGHTS; state++) {
        scores[state] = (scores[state] as number) + (evidence[place * WEIGHTS + state] as number);
      }
    }
  }

  private writeOdds(odds: Float64Array, position: number): void {
    odds[position * STATES] = 1;
    for (let state = 0; state < WEIGHTS; state++) {
      const score = Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, this.scores[state] as number));
      odds[position * STATES + state + 1] = this.exponentials[score + LARGEST_SCORE] as number;
    }
  }
}
