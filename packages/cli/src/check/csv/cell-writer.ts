/**
 * Writes a table again, with replacements that leave its delimiters, line ends and quotes where they were. A CSV
 * library would parse and print each row, and so change the quoting and spacing of cells that hold nothing to hide.
 */
export class CellWriter {
  readonly #delimiter: string;
  #finished = "";
  /** The cell that is being written. It is held, as a replacement may yet make it need quotes. */
  #cell = "";
  #needsQuotes = false;
  /** Where the source stands in its cell. After a quote in a quoted cell comes another quote, or the cell's end. */
  #state: "start" | "bare" | "quoted" | "afterQuote" = "start";

  constructor(delimiter: string) {
    this.#delimiter = delimiter;
  }

  /** Moves past one character of the source, and tells what it is there for. */
  #step(character: string | undefined): "text" | "quote" | "end" {
    const state = this.#state;
    if (state === "quoted") {
      if (character !== '"') return "text";
      this.#state = "afterQuote";
      return "quote";
    }
    if (character === this.#delimiter || character === "\n" || character === "\r") {
      this.#state = "start";
      return "end";
    }
    if (character === '"' && state !== "bare") {
      this.#state = "quoted";
      return "quote";
    }
    if (character !== " " || state !== "start") this.#state = "bare";
    return "text";
  }

  #endCell(end: string): void {
    this.#finished += (this.#needsQuotes ? `"${this.#cell.replaceAll('"', '""')}"` : this.#cell) + end;
    this.#cell = "";
    this.#needsQuotes = false;
  }

  /** Writes text that no guard has changed. */
  copy(text: string): void {
    let [firstEnd, lastEnd] = [-1, -1];
    for (let at = 0; at < text.length; at++) {
      if (this.#step(text[at]) !== "end") continue;
      if (firstEnd < 0) firstEnd = at;
      lastEnd = at;
    }
    if (firstEnd >= 0) {
      this.#cell += text.slice(0, firstEnd);
      this.#endCell(text.slice(firstEnd, lastEnd + 1));
    }
    this.#cell += text.slice(lastEnd + 1);
  }

  /** Writes the replacement once in each cell that the source has text in. */
  replace(source: string, replacement: string): void {
    let isWritten = false;
    for (let at = 0; at < source.length; at++) {
      const character = source[at] as string;
      const isEscapedQuote = this.#state === "quoted" && source.startsWith('""', at);
      const role = isEscapedQuote ? "text" : this.#step(character);
      if (isEscapedQuote) at++;
      if (role === "quote") this.#cell += character;
      else if (role === "end") {
        this.#endCell(character);
        isWritten = false;
      } else if (!isWritten && (this.#state !== "start" || !source.trim())) {
        this.#write(replacement);
        isWritten = true;
      }
    }
  }

  #write(replacement: string): void {
    const isQuoted = this.#state === "quoted";
    this.#cell += isQuoted ? replacement.replaceAll('"', '""') : replacement;
    this.#needsQuotes ||= !isQuoted && (/["\r\n]/.test(replacement) || replacement.includes(this.#delimiter));
  }

  /** Gives what has been written since the last time. */
  take(isLast: boolean): string {
    if (isLast) this.#endCell("");
    // A quoted cell cannot come to need quotes, and one that is never closed must not be held for ever.
    else if (this.#state === "quoted") this.#endCell("");
    const finished = this.#finished;
    this.#finished = "";
    return finished;
  }
}
