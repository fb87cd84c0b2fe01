import { Chain, STATES, State, WEIGHT_SCALE, WEIGHTS } from "./chain.js";
import { CONTEXT_FEATURES, contextFeatures } from "./context.js";
import { type Line, readLine } from "./line.js";
import { type PackedTable, type Table, unpack } from "./table.js";
import { Vocabulary } from "./vocabulary.js";
import { REACH, type Word } from "./word.js";

/** What training gives. */
export interface Model {
  readonly lexicon: PackedTable;
  readonly features: PackedTable;
  /** The score of going from each state to each other. */
  readonly moves: readonly number[];
}

/** A line's tokens, each with its probability of being part of a name and of an address. */
export interface TaggedLine extends Line {
  readonly name: readonly number[];
  readonly address: readonly number[];
}

const USUAL_TOKENS = 1024;
const LARGEST_SCORE = 40 * WEIGHT_SCALE;

export class Tagger {
  private readonly features: Table;
  readonly vocabulary: Vocabulary;
  private readonly moves: Float64Array;
  private readonly exponentials = Float64Array.from({ length: 2 * LARGEST_SCORE + 1 }, (_, index) =>
    Math.exp((index - LARGEST_SCORE) / WEIGHT_SCALE),
  );
  private readonly scores = new Int32Array(WEIGHTS);
  private readonly chain = new Chain(USUAL_TOKENS);
  private readonly keys = new Int32Array(USUAL_TOKENS * CONTEXT_FEATURES);

  constructor({ lexicon, features, moves }: Model) {
    this.features = unpack(features);
    this.moves = Float64Array.from(moves, Math.exp);
    this.vocabulary = new Vocabulary(unpack(lexicon), (lists) => {
      const sums: number[] = [];
      for (const keys of lists) {
        this.scores.fill(0);
        for (const key of keys) this.addFeature(key);
        for (let state = 0; state < WEIGHTS; state++) sums.push(this.scores[state] as number);
      }
      return sums;
    });
  }

  tag(text: string, before: string): TaggedLine {
    const line = readLine(text, before, this.vocabulary);
    const count = line.starts.length;
    const isUsual = count <= USUAL_TOKENS;
    const chain = isUsual ? this.chain : new Chain(count);
    const keys = isUsual ? this.keys : new Int32Array(count * CONTEXT_FEATURES);
    contextFeatures(line, keys);
    for (let token = 0; token < count; token++) this.scoreToken(line.words, keys, token, chain.odds);
    chain.run(count, this.moves);

    const name: number[] = [];
    const address: number[] = [];
    for (let token = 0; token < count; token++) {
      name.push(chain.probability(token, State.name) + chain.probability(token, State.moreName));
      address.push(chain.probability(token, State.address) + chain.probability(token, State.moreAddress));
    }
    const { words, starts, ends, lead, leadMark } = line;
    return { words, starts, ends, lead, leadMark, name, address };
  }

  private addFeature(key: number): void {
    const { features, scores } = this;
    const row = features.find(key);
    if (row < 0) return;
    for (let state = 0; state < WEIGHTS; state++) {
      scores[state] = (scores[state] as number) + (features.bytes[row + state] as number);
    }
  }

  private scoreToken(words: readonly Word[], keys: Int32Array, token: number, odds: Float64Array): void {
    const { scores, exponentials } = this;
    for (let state = 0; state < WEIGHTS; state++) scores[state] = 0;
    for (let place = 0; place <= 2 * REACH; place++) {
      const { evidence } = words[token + 2 * REACH - place] as Word;
      for (let state = 0; state < WEIGHTS; state++) {
        scores[state] = (scores[state] as number) + (evidence[place * WEIGHTS + state] as number);
      }
    }
    for (let at = token * CONTEXT_FEATURES; at < (token + 1) * CONTEXT_FEATURES; at++) {
      this.addFeature(keys[at] as number);
    }
    odds[token * STATES] = 1;
    for (let state = 0; state < WEIGHTS; state++) {
      const score = Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, scores[state] as number));
      odds[token * STATES + state + 1] = exponentials[score + LARGEST_SCORE] as number;
    }
  }
}
