import type { Finding, StreamFindings } from "@baluster/core";
import { CellWriter } from "./cell-writer.js";

/** A span of the source that guards have replaced, and how much longer that made it. */
interface Edit {
  readonly start: number;
  end: number;
  growth: number;
}

/** Joins the edits that overlap, as when a guard has matched a part of an earlier one's replacement. */
function merged(edits: Edit[]): Edit[] {
  const apart: Edit[] = [];
  for (const edit of edits.sort((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && edit.start < last.end) {
      last.end = Math.max(last.end, edit.end);
      last.growth += edit.growth;
    } else apart.push(edit);
  }
  return apart;
}

/**
 * Guards read a table as text, so a match may run across cells, and a replacement may hold a delimiter. This lines up
 * their output with the source, and writes each replacement so that every row keeps its columns. Of a replaced span it
 * restores only delimiters, quotes and line ends.
 */
export class ColumnKeeper {
  readonly #writer: CellWriter;
  readonly #onLost: () => void;
  #edits: Edit[] = [];
  /** The source from `#position` on, and what the guards have released for it. */
  #source = "";
  #output = "";
  #position = 0;
  #isLost = false;

  /** `onLost` hears that a guard has changed text without saying where. Its output then passes as it is. */
  constructor(delimiter: string, onLost: () => void) {
    this.#writer = new CellWriter(delimiter);
    this.#onLost = onLost;
  }

  read(piece: string): void {
    if (!this.#isLost) this.#source += piece;
  }

  replaced({ findings, replacementLengths }: StreamFindings, inSource: readonly Finding[]): void {
    if (this.#isLost) return;
    replacementLengths?.forEach((length, at) => {
      const [found, { start, end }] = [findings[at] as Finding, inSource[at] as Finding];
      this.#edits.push({ start, end, growth: length - (found.end - found.start) });
    });
  }

  /** Takes the text that the guards have released, and gives the text to write. */
  release(text: string, isLast: boolean): string {
    if (this.#isLost || (!text && !isLast)) return text;
    this.#output += text;
    if (this.#lineUp(isLast) && !(isLast && this.#output)) return this.#writer.take(isLast);
    this.#isLost = true;
    this.#onLost();
    return this.#writer.take(true) + this.#output;
  }

  #lineUp(isLast: boolean): boolean {
    const edits = merged(this.#edits);
    for (const [at, { start, end, growth }] of edits.entries()) {
      if (start < this.#position || !this.#copy(start - this.#position)) return false;
      const length = end - start + growth;
      // Until the output has gone past an edit, a later guard may still change it.
      if (this.#position < start || this.#output.length < length + (isLast ? 0 : 1)) {
        this.#edits = edits.slice(at);
        return true;
      }
      this.#writer.replace(this.#source.slice(0, end - start), this.#output.slice(0, length));
      this.#skip(end - start, length);
    }
    this.#edits = [];
    return this.#copy(this.#output.length);
  }

  /** Writes up to so much of the output. False if it is not the same as the source. */
  #copy(most: number): boolean {
    const text = this.#output.slice(0, most);
    if (!this.#source.startsWith(text)) return false;
    this.#writer.copy(text);
    this.#skip(text.length, text.length);
    return true;
  }

  #skip(inSource: number, inOutput: number): void {
    this.#position += inSource;
    this.#source = this.#source.slice(inSource);
    this.#output = this.#output.slice(inOutput);
  }
}
