import { Chain, STATES, State, WEIGHT_SCALE, WEIGHTS } from "../../packages/pii-names/src/tagger/chain.ts";
import { type Example, MOST_TOKENS } from "./examples.ts";
import type { Random } from "./random.ts";

const RATE = 0.1;
/** The share of features that each step hides, so that the tagger does not rely on any single one. */
const DROPOUT = 0.25;
/** Skip the update for a token whose probability is within this distance of 1. */
const SETTLED = 0.002;
/**
 * The length of a feature's row in the table: its weights, its sum of squared gradients, and a flag if it is
 * unused.
 */
const STRIDE = 8;
const SQUARES = WEIGHTS;
const UNUSED = WEIGHTS + 1;

/** Fits the CRF by AdaGrad. */
export class Learner {
  readonly moves = new Float64Array(STATES * STATES);
  private readonly moveSquares = new Float64Array(STATES * STATES).fill(1);
  private readonly table: Float32Array;
  private readonly chain = new Chain(MOST_TOKENS);
  private readonly values = new Float64Array(WEIGHTS);
  private readonly hidden = new Uint8Array(2 ** 20);

  constructor(
    private readonly featureCount: number,
    private readonly random: Random,
  ) {
    this.table = new Float32Array(featureCount * STRIDE);
    for (let at = 0; at < this.hidden.length; at++) this.hidden[at] = random.chance(DROPOUT) ? 1 : 0;
  }

  epoch(examples: Example[], pace: number): void {
    for (const example of this.random.shuffle(examples)) {
      const mask = this.hidden.subarray(this.random.between(0, this.hidden.length - example.features.length));
      const moves = this.moves.map(Math.exp);
      this.score(example, mask);
      this.chain.run(example.states.length, moves);
      this.updateFeatures(example, mask, RATE * pace);
      this.updateMoves(example, moves, RATE * pace);
    }
  }

  /** Drops all but the features that have mattered most. */
  keep(count: number): void {
    const worth = Float32Array.from({ length: this.featureCount }, (_, feature) => {
      const row = this.table.subarray(feature * STRIDE, feature * STRIDE + WEIGHTS);
      return (
        row.reduce((sum, weight) => sum + weight * weight, 0) *
        Math.sqrt(this.table[feature * STRIDE + SQUARES] as number)
      );
    });
    const least = worth.toSorted().at(-count) ?? 0;
    for (const [feature, value] of worth.entries()) {
      if (value > least) continue;
      this.table.fill(0, feature * STRIDE, (feature + 1) * STRIDE);
      this.table[feature * STRIDE + UNUSED] = 1;
    }
  }

  /** A feature's weights, rounded to the signed bytes that the package ships. */
  bytesOf(feature: number): number[] {
    const row = [...this.table.subarray(feature * STRIDE, feature * STRIDE + WEIGHTS)];
    return row.map((weight) =>
      Math.max(-127, Math.min(127, Math.round(weight * (1 - DROPOUT) * WEIGHT_SCALE))),
    );
  }

  private score({ states, features, caution }: Example, mask: Uint8Array): void {
    const { table, values } = this;
    const { odds } = this.chain;
    for (let token = 0, at = 0; token < states.length; token++) {
      for (let state = 0; state < WEIGHTS; state++) values[state] = state < State.moreName ? caution : 0;
      for (const end = at + (features[at++] as number); at <= end; at++) {
        if (mask[at]) continue;
        const row = (features[at] as number) * STRIDE;
        for (let state = 0; state < WEIGHTS; state++)
          values[state] = (values[state] as number) + (table[row + state] as number);
      }
      odds[token * STATES] = 1;
      for (let state = 0; state < WEIGHTS; state++)
        odds[token * STATES + state + 1] = Math.exp(values[state] as number);
    }
  }

  private updateFeatures({ states, features }: Example, mask: Uint8Array, rate: number): void {
    const { table, values, chain } = this;
    for (let token = 0, next = 0; token < states.length; token++) {
      const first = next + 1;
      next = first + (features[next] as number);
      if (chain.probability(token, states[token] as number) > 1 - SETTLED) continue;
      let squares = 0;
      for (let state = 0; state < WEIGHTS; state++) {
        const error = (states[token] === state + 1 ? 1 : 0) - chain.probability(token, state + 1);
        values[state] = error;
        squares += error * error;
      }
      for (let at = first; at < next; at++) {
        const row = (features[at] as number) * STRIDE;
        if (mask[at] || table[row + UNUSED]) continue;
        const total = (table[row + SQUARES] as number) + squares;
        table[row + SQUARES] = total;
        const step = rate / Math.sqrt(total + 1);
        for (let state = 0; state < WEIGHTS; state++)
          table[row + state] = (table[row + state] as number) + step * (values[state] as number);
      }
    }
  }

  private updateMoves({ states }: Example, moves: Float64Array, rate: number): void {
    const { odds, forward, backward, scales } = this.chain;
    for (let move = 0; move < moves.length; move++) {
      const [from, to] = [Math.floor(move / STATES), move % STATES];
      let error = from === 0 ? (states[0] === to ? 1 : 0) - this.chain.probability(0, to) : 0;
      for (let token = 1, row = STATES; token < states.length; token++, row += STATES) {
        const onward =
          (odds[row + to] as number) * (backward[row + to] as number) * (scales[token] as number);
        const expected = (forward[row - STATES + from] as number) * (moves[move] as number) * onward;
        error += (states[token - 1] === from && states[token] === to ? 1 : 0) - expected;
      }
      this.moveSquares[move] = (this.moveSquares[move] as number) + error * error;
      this.moves[move] =
        (this.moves[move] as number) + (3 * rate * error) / Math.sqrt(this.moveSquares[move] as number);
    }
  }
}
