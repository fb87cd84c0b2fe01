import { mix } from "./tagger/hash.js";

/** The longest text that is remembered, with its lead. No segment is longer. */
const LONGEST = 1100;
const LONGEST_LEAD = 100;
/** The cache is set-associative: a text's hash picks a set, which keeps its last few results. */
const SETS = 2 ** 14;
const WAYS = 4;

/**
 * Remembers results for recent texts without keeping the texts. A text is known by three sums of its units
 * times secret random numbers of 26 bits, which are exact in a double. Whatever two texts someone chooses,
 * they are taken for each other with a probability of at most 2^-52.
 */
export class Memo<Result> {
  private readonly secrets = Float64Array.from(
    crypto.getRandomValues(new Uint32Array(3 * LONGEST)),
    (bits) => bits >>> 6,
  );
  private readonly sums = new Float64Array(3);
  private readonly checks = new Float64Array(2 * SETS * WAYS);
  private readonly results = new Array<Result | undefined>(SETS * WAYS).fill(undefined);
  private readonly turns = new Uint8Array(SETS);

  constructor(private readonly compute: (text: string, lead: string) => Result) {}

  get(text: string, lead: string): Result {
    if (lead.length > LONGEST_LEAD || text.length > LONGEST - LONGEST_LEAD) return this.compute(text, lead);
    this.sums.fill(0);
    this.add(lead, 0);
    this.add(text, LONGEST_LEAD);
    const first = this.sums[0] as number;
    const second = this.sums[1] as number;
    const third = this.sums[2] as number;

    const { checks, results } = this;
    // Mixed, since the sums of lines that count upwards would crowd into a few sets.
    const set = (mix(first | 0, second | 0) & (SETS - 1)) * WAYS;
    for (let slot = set; slot < set + WAYS; slot++) {
      const result =
        checks[2 * slot] === second && checks[2 * slot + 1] === third ? results[slot] : undefined;
      if (result !== undefined) return result;
    }
    const result = this.compute(text, lead);
    const slot = set + ((this.turns[set / WAYS] as number) % WAYS);
    this.turns[set / WAYS] = slot - set + 1;
    checks[2 * slot] = second;
    checks[2 * slot + 1] = third;
    results[slot] = result;
    return result;
  }

  /** Each position has secrets of its own. A unit counts one more than its code, so that a NUL counts too. */
  private add(text: string, position: number): void {
    const { sums, secrets } = this;
    let first = sums[0] as number;
    let second = sums[1] as number;
    let third = sums[2] as number;
    for (let at = 0, secret = 3 * position; at < text.length; at++, secret += 3) {
      const unit = text.charCodeAt(at) + 1;
      first += unit * (secrets[secret] as number);
      second += unit * (secrets[secret + 1] as number);
      third += unit * (secrets[secret + 2] as number);
    }
    sums[0] = first;
    sums[1] = second;
    sums[2] = third;
  }
}
