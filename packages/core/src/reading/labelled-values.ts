import { type Labelled, nameBefore, quotedAt, valueReader } from "./labels.js";
import { type Line, MOST_IN_RECORD, type NamedValue, type Notation, type Wanted } from "./named-value.js";

/** A nested value that is still open. */
interface Level {
  readonly name: string | undefined;
  /** A bracket, a tag's name, or "" for lines that are indented under a label. */
  readonly opener: string;
  /** The indent of the line that opened it. */
  readonly indent: number;
  /** Set if its own name is wanted, or that of a level around it. */
  readonly wanted: boolean;
  record: Fields;
}

interface Fields {
  readonly values: Map<string, unknown>;
  closed: boolean;
}

interface Kept extends Omit<NamedValue, "record"> {
  readonly record: Fields;
}

const MOST_LEVELS = 16;
/** How long a value waits for the rest of its record, which may say what it is. */
const LOOKAHEAD = 1000;
const MARKS = /[:：=>{}[\]]|<\/(?:\w{1,20}:)?([\w.-]{1,61})/g;
const SEPARATORS = /[:：=>]/g;
const ITEM = /[ \t]{0,200},?[ \t]{0,200}(\d+)?/y;
const INDEX = /(?<=(?:^|[{,])[ \t]{0,40}["']?(\d{1,12})["']?):/y;
const LINE_START = /^[ \t]*(- )?/;

const newRecord = (): Fields => ({ values: new Map(), closed: false });

/** Names values after their labels: `Name: …`, `name=…`, and JSON, YAML and XML in the midst of any text. */
export class LabelledValues implements Notation {
  readonly #wanted: Wanted;
  readonly #root: Level = { name: undefined, opener: "", indent: -1, wanted: false, record: newRecord() };
  #levels: Level[] = [];
  #kept: Kept[] = [];
  #indent = 0;
  /** The line before ended with a label. */
  #awaitsValue = false;

  constructor(wanted: Wanted) {
    this.#wanted = wanted;
  }

  get keptFrom(): number | undefined {
    return this.#kept[0]?.start;
  }

  get #level(): Level {
    return this.#levels.at(-1) ?? this.#root;
  }

  expects(unfinished: string, from: number): boolean {
    if (this.#level.wanted) return true;
    for (SEPARATORS.lastIndex = from; SEPARATORS.test(unfinished); ) {
      const name = nameBefore(unfinished, SEPARATORS.lastIndex - 1);
      if (name && this.#wanted(name)) return true;
    }
    return false;
  }

  read(line: Line, values: NamedValue[]): void {
    const blank = !line.text.trim();
    if (blank) this.#closeFrom(0);
    else if (line.starts) this.#readStart(line);
    const marks = blank ? 0 : this.#readMarks(line);
    if (marks === 0 && line.starts && this.#levels.length === 0) this.#startRecord(this.#root);
    this.#give(line.offset + line.text.length - LOOKAHEAD, values);
  }

  end(values: NamedValue[]): void {
    this.#give(Infinity, values);
  }

  #give(before: number, values: NamedValue[]): void {
    const waits = this.#kept.findIndex(({ start, record }) => start >= before && !record.closed);
    // The record is copied. If it is still open, it would grow further in a whole text than in a stream.
    const copies = new Map<Fields, Map<string, unknown>>();
    for (const value of this.#kept.splice(0, waits < 0 ? Infinity : waits)) {
      const { record } = value;
      const copy = record.closed ? record.values : (copies.get(record) ?? new Map(record.values));
      if (!record.closed) copies.set(record, copy);
      values.push({ ...value, record: () => copy });
    }
  }

  #startRecord(level: Level): void {
    if (level.record.values.size === 0) return;
    level.record.closed = true;
    level.record = newRecord();
  }

  #open(name: string | undefined, opener: string): void {
    const wanted = this.#level.wanted || (!!name && this.#wanted(name));
    if (this.#levels.length === MOST_LEVELS) this.#levels.shift();
    this.#levels.push({ name, opener, indent: this.#indent, wanted, record: newRecord() });
  }

  #closeFrom(index: number): void {
    if (index >= 0) for (const { record } of this.#levels.splice(index)) record.closed = true;
  }

  #keep({ offset }: Line, { span, exact = false }: Labelled, name?: string): void {
    if (!span || span[0] === span[1]) return;
    const fields = [...this.#levels, { name }].flatMap((level) => level.name ?? []);
    this.#kept.push({
      fields,
      start: offset + span[0],
      end: offset + span[1],
      exact,
      record: this.#level.record,
    });
  }

  /** Closes the levels that the line's indent ends, and reads a value that stands under its label. */
  #readStart(line: Line): void {
    const { text } = line;
    const [lead = "", dash = ""] = LINE_START.exec(text) ?? [];
    // A list's items may stand flush with their label.
    const indent = lead.length - dash.length / 2;
    const labelled = /[:：](?: |$)|^\s*[[{<]/.test(text);
    const answers = this.#awaitsValue && !labelled;
    this.#awaitsValue = false;
    while (!answers && this.#levels.at(-1)?.opener === "" && indent <= this.#level.indent) {
      this.#closeFrom(this.#levels.length - 1);
    }
    this.#indent = lead.length;
    if (this.#level.opener === "" && this.#level.wanted && !labelled) {
      this.#keep(line, quotedAt(text, lead.length) ?? { span: [lead.length, text.length], next: 0 });
    }
  }

  /** Reads the strings and numbers of a list, and gives the place after them. */
  #readItems(line: Line, from: number): number {
    for (let at = from; ; ) {
      if (this.#level.opener !== "[" || !this.#level.wanted) return at;
      ITEM.lastIndex = at;
      const digits = ITEM.exec(line.text)?.[1];
      const end = ITEM.lastIndex;
      const item: Labelled | undefined = digits
        ? { span: [end - digits.length, end], exact: true, next: end }
        : quotedAt(line.text, end);
      if (!item) return at;
      this.#keep(line, item);
      at = item.next;
    }
  }

  /** Gives the number of labels and brackets on the line. */
  #readMarks(line: Line): number {
    const { text } = line;
    const valueAfter = valueReader(text);
    let count = 0;
    for (let at = this.#readItems(line, 0); ; count++) {
      MARKS.lastIndex = at;
      const { 0: mark, 1: tag, index = 0 } = MARKS.exec(text) ?? ({} as Partial<RegExpExecArray>);
      if (!mark) return count;
      at = index + mark.length;
      if (mark === "{" || mark === "[") this.#open(undefined, mark);
      else if (tag || mark === "}" || mark === "]") {
        const opener = tag ?? (mark === "}" ? "{" : "[");
        this.#closeFrom(this.#levels.findLastIndex((level) => level.opener === opener));
      } else {
        const name = nameBefore(text, index) ?? this.#indexBefore(text, index);
        const value = name && valueAfter(index, name);
        if (name && value) at = Math.max(at, this.#readField(line, name, value));
      }
      if (text[at - 1] === "[") at = this.#readItems(line, at);
    }
  }

  /** The key of `{ 0: "Tal" }`, as a data frame prints a column. */
  #indexBefore(text: string, at: number): string | undefined {
    if (this.#level.opener !== "{" || !this.#level.wanted) return undefined;
    INDEX.lastIndex = at;
    return INDEX.exec(text)?.[1];
  }

  /** Gives the place from which to read on. */
  #readField(line: Line, name: string, value: Labelled): number {
    const level = this.#level;
    if (level.record.values.has(name)) this.#startRecord(level);
    const { span, opens, next } = value;
    if (level.record.values.size < MOST_IN_RECORD)
      level.record.values.set(name, span && line.text.slice(...span));
    if (opens !== undefined) {
      this.#open(name, opens);
      this.#awaitsValue = opens === "";
      return next;
    }
    if (level.wanted || this.#wanted(name)) this.#keep(line, value, name);
    // Another field's string may hold labels of its own.
    return this.#wanted(name) ? next : (span?.[0] ?? next);
  }
}
