/** The last distinct texts of a long series, kept in bounded memory. */
export class Latest {
  #texts: string[] = [];

  constructor(readonly most: number) {}

  add(text: string): void {
    if (this.#texts.push(text) > 4 * this.most) this.#texts = this.texts();
  }

  /** In the order in which each was last added. */
  texts(): string[] {
    const distinct = new Set<string>();
    for (let at = this.#texts.length - 1; at >= 0 && distinct.size < this.most; at--) {
      distinct.add(this.#texts[at] as string);
    }
    return [...distinct].reverse();
  }
}
