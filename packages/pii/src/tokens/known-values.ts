import type { Finding } from "@baluster/core";
import { type Steps, shouldYield } from "@baluster/core/toolkit";

/** A shorter value would match unrelated text, so it is found only beside its cue. A name such as Li is an exception. */
const shortest = (type: string): number => (type === "PERSON" ? 2 : 4);
const HEAD = 2;
const WITHIN_WORD = /(?<=[A-Za-z\d])[A-Za-z\d]/y;
const STEP_LENGTH = 4096;

function isEdge(text: string, at: number): boolean {
  WITHIN_WORD.lastIndex = at;
  return !WITHIN_WORD.test(text);
}

/** A set of values that are found wherever they are written the same way. The cost does not grow with their number. */
export class KnownValues {
  readonly #types = new Map<string, string>();
  readonly #lengthsByStart = new Map<string, Set<number>>();
  readonly #firstUnits = new Set<number>();

  /** Counts values that are too short to look for, too. */
  get size(): number {
    return this.#types.size;
  }

  add(value: string, type: string): void {
    this.#types.set(value, type);
    if (value.length < shortest(type)) return;
    const start = value.slice(0, HEAD);
    this.#lengthsByStart.set(start, (this.#lengthsByStart.get(start) ?? new Set<number>()).add(value.length));
    this.#firstUnits.add(value.charCodeAt(0));
  }

  *addAll(typesByValue: ReadonlyMap<string, string>): Steps<void> {
    for (const [value, type] of typesByValue) {
      this.add(value, type);
      if (shouldYield()) yield;
    }
  }

  /** The known values that start in a range of the text. */
  find(text: string, from = 0, to = text.length): Finding[] {
    const findings: Finding[] = [];
    for (let start = from; start < to; start++) {
      if (!this.#firstUnits.has(text.charCodeAt(start)) || !isEdge(text, start)) continue;
      for (const length of this.#lengthsByStart.get(text.slice(start, start + HEAD)) ?? []) {
        const end = start + length;
        const type = end <= text.length && this.#types.get(text.slice(start, end));
        if (type && isEdge(text, end)) findings.push({ type, start, end });
      }
    }
    return findings;
  }

  /** A long text's findings, and the known values that are not among them. Stops once there are more than `most`. */
  *addTo(found: readonly Finding[], text: string, most: number): Steps<Finding[]> {
    const ends = new Map<number, number>();
    for (const { start, end } of found) {
      ends.set(start, end);
      if (shouldYield()) yield;
    }
    const all = [...found];
    for (let from = 0; from < text.length && all.length <= most; from += STEP_LENGTH) {
      for (const finding of this.find(text, from, Math.min(from + STEP_LENGTH, text.length))) {
        if (ends.get(finding.start) !== finding.end) all.push(finding);
      }
      yield;
    }
    return all;
  }
}
