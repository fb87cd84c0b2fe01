/** The longest text that is remembered, with its lead. No segment is longer. */
const LONGEST = 1100;
const LONGEST_LEAD = 100;
/** Up to twice this many results are kept. */
const GENERATION = 30_000;

interface Remembered<Result> {
  readonly second: number;
  readonly third: number;
  readonly result: Result;
}

/**
 * Remembers results for recent texts without keeping the texts. A text is known by three sums of its units
 * times secret random numbers of 26 bits, which are exact in a double. Whatever two texts someone chooses,
 * they are taken for each other with a probability below 2^-60.
 */
export class Memo<Result> {
  private secrets: Float64Array | undefined;
  private readonly sums = new Float64Array(3);
  private recent = new Map<number, Remembered<Result>>();
  private older = new Map<number, Remembered<Result>>();

  constructor(private readonly compute: (text: string, lead: string) => Result) {}

  get(text: string, lead: string): Result {
    if (lead.length > LONGEST_LEAD || text.length > LONGEST - LONGEST_LEAD) return this.compute(text, lead);
    // Made on first use, since workerd gives no random numbers while a module loads.
    this.secrets ??= Float64Array.from(
      crypto.getRandomValues(new Uint32Array(3 * LONGEST)),
      (bits) => bits >>> 6,
    );
    this.sums.fill(0);
    this.add(lead, 0, this.secrets);
    this.add(text, LONGEST_LEAD, this.secrets);
    const first = this.sums[0] as number;
    const second = this.sums[1] as number;
    const third = this.sums[2] as number;

    const key = first & 0x3fffffff;
    const recent = this.recent.get(key);
    let entry = recent ?? this.older.get(key);
    if (entry?.second !== second || entry.third !== third)
      entry = { second, third, result: this.compute(text, lead) };
    if (entry !== recent) {
      if (this.recent.size >= GENERATION) [this.older, this.recent] = [this.recent, new Map()];
      this.recent.set(key, entry);
    }
    return entry.result;
  }

  /** Each position has secrets of its own. A unit counts one more than its code, so that a NUL counts too. */
  private add(text: string, position: number, secrets: Float64Array): void {
    const { sums } = this;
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
