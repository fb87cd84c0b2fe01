const LONGEST_HEADER = 2000;
const DELIMITERS = ["\t", "|", ";", ","];
/** Only these make a header, so that neither prose nor a row of names is taken for one. */
const TELLING =
  /phon|tel|mob|cell|fax|handy|contact|m[óo]vil|ssn|social|\bsin\b|card|\bcc|iban|тел|电话|電話|手机|전화/i;

interface Header {
  readonly delimiter: string;
  readonly headings: readonly string[];
}

function headerOf(line: string): Header | undefined {
  const delimiter = DELIMITERS.find((each) => line.includes(each));
  if (!delimiter || line.length > LONGEST_HEADER || !TELLING.test(line)) return undefined;
  const headings = line.split(delimiter).map((cell) => cell.replace(/["*`]/g, "").trim());
  const fits = (heading: string) =>
    heading.length <= 40 && heading.split(" ").length <= 5 && !/\d{3}|[:!?@]/.test(heading);
  return headings.every(fits) ? { delimiter, headings } : undefined;
}

/**
 * Follows CSV, TSV and Markdown tables through a text, to tell which heading a cell is under. A header may
 * be any distance back, so this is the one thing that a stream has to remember.
 */
export class TableReader {
  #header: Header | undefined;
  /** The start of the current line, in case it is a header. */
  #line = "";
  #column = 0;
  #quoted = false;

  copy(): TableReader {
    const copy = new TableReader();
    copy.#header = this.#header;
    copy.#line = this.#line;
    copy.#column = this.#column;
    copy.#quoted = this.#quoted;
    return copy;
  }

  /** The heading over the place that has been read up to. */
  get heading(): string | undefined {
    return this.#header?.headings[this.#column];
  }

  read(text: string): void {
    for (let at = 0; at < text.length; ) {
      const lineEnd = text.indexOf("\n", at);
      const part = text.slice(at, lineEnd < 0 ? text.length : lineEnd);
      if (this.#line.length <= LONGEST_HEADER) this.#line += part.slice(0, LONGEST_HEADER + 1);
      if (this.#header) this.#count(part, this.#header.delimiter);
      if (lineEnd < 0) return;
      this.#endLine();
      at = lineEnd + 1;
    }
  }

  #count(part: string, delimiter: string): void {
    for (const character of part) {
      if (character === '"' && delimiter !== "|") this.#quoted = !this.#quoted;
      else if (character === delimiter && !this.#quoted) this.#column++;
    }
  }

  #endLine(): void {
    // A quoted cell may hold line breaks, but a stray quote must not swallow the rest of the text.
    if (this.#quoted && this.#line.length <= LONGEST_HEADER) {
      this.#line += "\n";
      return;
    }
    const isRow = this.#column + 1 === this.#header?.headings.length;
    if (!isRow) this.#header = headerOf(this.#line) ?? (this.#column > 0 ? this.#header : undefined);
    this.#line = "";
    this.#column = 0;
    this.#quoted = false;
  }
}
