/** A token's states. "Other" is a place, company or product: knowing those keeps them from being people. */
export const State = { none: 0, name: 1, moreName: 2, address: 3, moreAddress: 4, other: 5 } as const;
export const STATES = 6;

/** A feature has a weight for each state but "none", whose score is always zero. */
export const WEIGHTS = STATES - 1;

/** A shipped weight is a byte: the real weight times this. */
export const WEIGHT_SCALE = 32;

/**
 * The forward-backward algorithm of a linear-chain CRF. `odds` holds the exponentiated scores of each token's
 * states, and `moves` those of going from one state to another. Each step is scaled to sum to one, so the
 * probability of a state is `forward` times `backward`.
 */
export class Chain {
  readonly odds: Float64Array;
  readonly forward: Float64Array;
  readonly backward: Float64Array;
  readonly scales: Float64Array;

  constructor(readonly capacity: number) {
    this.odds = new Float64Array(capacity * STATES);
    this.forward = new Float64Array(capacity * STATES);
    this.backward = new Float64Array(capacity * STATES);
    this.scales = new Float64Array(capacity);
  }

  run(count: number, moves: Float64Array): void {
    const { odds, forward, backward, scales } = this;
    for (let token = 0, row = 0; token < count; token++, row += STATES) {
      let total = 0;
      for (let to = 0; to < STATES; to++) {
        // A line starts as if after a token of no interest.
        let sum = token === 0 ? (moves[to] as number) : 0;
        for (let from = 0; token > 0 && from < STATES; from++) {
          sum += (forward[row - STATES + from] as number) * (moves[from * STATES + to] as number);
        }
        sum *= odds[row + to] as number;
        forward[row + to] = sum;
        total += sum;
      }
      const scale = 1 / total;
      scales[token] = scale;
      for (let to = 0; to < STATES; to++) forward[row + to] = (forward[row + to] as number) * scale;
    }

    backward.fill(1, (count - 1) * STATES, count * STATES);
    for (let token = count - 1, row = token * STATES; token > 0; token--, row -= STATES) {
      for (let from = 0; from < STATES; from++) {
        let sum = 0;
        for (let to = 0; to < STATES; to++) {
          sum +=
            (moves[from * STATES + to] as number) *
            (odds[row + to] as number) *
            (backward[row + to] as number);
        }
        backward[row - STATES + from] = sum * (scales[token] as number);
      }
    }
  }

  probability(token: number, state: number): number {
    const at = token * STATES + state;
    return (this.forward[at] as number) * (this.backward[at] as number);
  }
}
