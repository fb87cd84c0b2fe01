/**
 * Finds the lines of one chunk that can be skipped, because no pattern matches in them. Each pattern reads the chunk
 * once, however often it is asked.
 */
export class Lookout {
  readonly #chunk: string;
  readonly #signs: { readonly pattern: RegExp; next: number }[];
  /** The last whole line is always read, since the line after it is not in sight. */
  readonly #lastBreak: number;
  /** The nearest match. Nothing more can be skipped before it is passed. */
  #nearest = -1;

  constructor(chunk: string, patterns: readonly RegExp[]) {
    this.#chunk = chunk;
    this.#signs = patterns.map((pattern) => ({ pattern, next: -1 }));
    this.#lastBreak = chunk.lastIndexOf("\n");
  }

  /** Given the start of a line that is not the first, gives the start of the next line that must be read. */
  skip(lineStart: number): number {
    if (lineStart <= this.#nearest || lineStart > this.#lastBreak) return lineStart;
    // A pattern may begin with the line break.
    const from = lineStart - 1;
    const rest = this.#chunk.slice(from);
    let nearest = this.#lastBreak;
    for (const sign of this.#signs) {
      if (sign.next < from) {
        const index = rest.search(sign.pattern);
        sign.next = index < 0 ? Infinity : from + index;
      }
      nearest = Math.min(nearest, sign.next);
    }
    this.#nearest = nearest;
    return lineStart + this.#chunk.slice(lineStart, nearest).lastIndexOf("\n") + 1;
  }
}
