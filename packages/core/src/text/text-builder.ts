const PARTS_IN_BATCH = 512;

/**
 * Joins many parts into one text. With `+=` alone the engine keeps every part, and joins them all in one long stall
 * when the text is first read.
 */
export class TextBuilder {
  #text = "";
  #count = 0;
  #batch: string[] | undefined;

  add(part: string): void {
    if (this.#count++ < PARTS_IN_BATCH) this.#text += part;
    else {
      this.#batch ??= [];
      if (this.#batch.push(part) === PARTS_IN_BATCH) this.#text += this.#batch.splice(0).join("");
    }
  }

  get text(): string {
    return this.#batch ? this.#text + this.#batch.join("") : this.#text;
  }
}
