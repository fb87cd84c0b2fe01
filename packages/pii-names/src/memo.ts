/** The longest text that is remembered, with its lead. No segment is longer. */
const LONGEST = 1100;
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
  private secrets: Uint32Array | undefined;
  private recent = new Map<number, Remembered<Result>>();
  private older = new Map<number, Remembered<Result>>();

  constructor(private readonly compute: (text: string, lead: string) => Result) {}

  get(text: string, lead: string): Result {
    if (text.length + lead.length >= LONGEST) return this.compute(text, lead);
    // Made on first use, since workerd gives no random numbers while a module loads.
    this.secrets ??= crypto.getRandomValues(new Uint32Array(3 * LONGEST)).map((bits) => bits >>> 6);
    const { secrets } = this;
    let first = 0;
    let second = 0;
    let third = 0;
    for (let at = -1, secret = 0; at < text.length + lead.length; at++, secret += 3) {
      const unit =
        1 +
        (at < 0 ? text.length : at < text.length ? text.charCodeAt(at) : lead.charCodeAt(at - text.length));
      first += unit * (secrets[secret] as number);
      second += unit * (secrets[secret + 1] as number);
      third += unit * (secrets[secret + 2] as number);
    }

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
}
