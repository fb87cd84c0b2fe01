import type { GuardContext, MaybePromise } from "@baluster/core";
import * as z from "zod/mini";

/** One text's score from 0 to 1, or one for each label. A higher score is worse. */
export type Score = number | Readonly<Record<string, number>>;

/** Scores a batch of texts, and gives one score for each, in their order. Pass `context.signal` on to a request. */
export type ScoreFunction = (texts: string[], context: GuardContext) => MaybePromise<ArrayLike<Score>>;

/** The options of `classifier`. */
export interface ClassifierOptions {
  /** The function that scores texts with your model or service. */
  readonly score: ScoreFunction;
  /** A score at or above it blocks: one number for all labels, or one for each label that counts. Default: 0.5. */
  readonly threshold?: number | Readonly<Record<string, number>>;
  /** The longest text that `score` gets, in UTF-16 units. Default: 2,000. */
  readonly windowSize?: number;
  /** How much of a window the next one repeats, at most half. Default: a tenth of `windowSize`. */
  readonly overlap?: number;
  /** The most texts in one call of `score`. Default: 32. */
  readonly batchSize?: number;
}

const isFraction = (value: unknown): value is number => typeof value === "number" && value >= 0 && value <= 1;

/** A fraction, or an object with at least one label and a fraction for each. */
export function isScore(value: unknown): value is Score {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return isFraction(value);
  const scores = Object.values(value);
  return scores.length > 0 && scores.every(isFraction);
}

export const DEFAULT_WINDOW_SIZE = 2000;

const count = (least: number) => {
  const problem = `expected a whole number, at least ${least}`;
  return z.optional(z.int(problem).check(z.gte(least, problem)));
};

const NOT_A_THRESHOLD = "expected a number from 0 to 1, or one for each label";
const fraction = z.number(NOT_A_THRESHOLD).check(z.gte(0, NOT_A_THRESHOLD), z.lte(1, NOT_A_THRESHOLD));
const threshold = z
  .union([fraction, z.record(z.string(), fraction)], NOT_A_THRESHOLD)
  .check(z.refine(isScore, NOT_A_THRESHOLD));

export const options = z
  .strictObject({
    score: z.custom<ScoreFunction>((value) => typeof value === "function", "expected a function"),
    threshold: z.optional(threshold),
    windowSize: count(8),
    overlap: count(0),
    batchSize: count(1),
  })
  .check(
    z.refine(
      ({ windowSize = DEFAULT_WINDOW_SIZE, overlap = 0 }) => overlap <= windowSize / 2,
      '"overlap" must be at most half of "windowSize"',
    ),
  );
