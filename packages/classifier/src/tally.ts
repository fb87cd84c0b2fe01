import { allow, block, type Decision } from "@baluster/core";
import { invalid } from "@baluster/core/toolkit";
import { isScore, type Score } from "./options.js";

/** The highest scores of one check, and the verdict for them. */
export class Tally {
  readonly #threshold: Score;
  readonly #byLabel = new Map<string, number>();
  #highest: number | undefined;
  #windows = 0;
  #violation: string | undefined;

  constructor(threshold: Score) {
    this.#threshold = threshold;
  }

  get isViolated(): boolean {
    return this.#violation !== undefined;
  }

  /** Adds what `score` returned for a batch. A malformed result throws an error that blocks even with `failOpen`. */
  add(returned: unknown, expected: number): void {
    const scores =
      Array.isArray(returned) || ArrayBuffer.isView(returned) ? Array.from(returned as unknown[]) : [];
    if (scores.length !== expected) throw invalid("score must return a list with one score for each text");
    for (const score of scores) {
      if (!isScore(score))
        throw invalid("each score must be a number from 0 to 1, or an object of those by label");
      this.#addOne(score);
    }
    this.#windows += expected;
  }

  decision(): Decision<never> {
    const meta = {
      windows: this.#windows,
      ...(this.#highest !== undefined && { score: this.#highest }),
      ...(this.#byLabel.size > 0 && { scores: Object.fromEntries(this.#byLabel) }),
    };
    return this.#violation ? block(this.#violation, { meta }) : allow({ meta });
  }

  #addOne(score: Score): void {
    const threshold = this.#threshold;
    const labelled = new Map(typeof score === "number" ? [] : Object.entries(score));
    for (const [label, value] of labelled)
      this.#byLabel.set(label, Math.max(value, this.#byLabel.get(label) ?? 0));
    if (typeof threshold === "number") {
      if (typeof score === "number") this.#judge("the score", score, threshold);
      for (const [label, value] of labelled) this.#judge(`the score for "${label}"`, value, threshold);
      return;
    }
    for (const [label, limit] of Object.entries(threshold)) {
      const value = labelled.get(label);
      // A mistyped label would otherwise never block.
      if (value === undefined) throw invalid(`score gave nothing for "${label}", which has a threshold`);
      this.#judge(`the score for "${label}"`, value, limit);
    }
  }

  #judge(subject: string, value: number, limit: number): void {
    this.#highest = Math.max(value, this.#highest ?? 0);
    if (value >= limit) this.#violation ??= `${subject} is at or above the threshold of ${limit}`;
  }
}
