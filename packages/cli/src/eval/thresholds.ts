import type { Evaluation } from "./scores.js";

const MEASURES = {
  "min-f1": ({ overall }: Evaluation) => overall.f1,
  "min-precision": ({ overall }: Evaluation) => overall.precision,
  "min-recall": ({ overall }: Evaluation) => overall.recall,
  "max-false-alarms": ({ falseAlarmsPer100KB }: Evaluation) => falseAlarmsPer100KB,
};

export type ThresholdFlag = keyof typeof MEASURES;

export const THRESHOLD_FLAGS = Object.keys(MEASURES) as ThresholdFlag[];

/** Reads the flags, and gives a function that lists a message for each threshold that an evaluation misses. */
export function readThresholds(flags: Partial<Record<ThresholdFlag, string>>): (of: Evaluation) => string[] {
  const thresholds = THRESHOLD_FLAGS.flatMap((flag) => {
    const given = flags[flag];
    if (given === undefined) return [];
    const isFloor = flag.startsWith("min");
    const number = /^\d*\.?\d+$/.test(given) ? Number(given) : Number.NaN;
    if (!(number <= (isFloor ? 100 : Infinity))) {
      throw new Error(
        `--${flag} must be ${isFloor ? "a percentage, such as 95" : "a number"}, not "${given}"`,
      );
    }
    // Read as a percentage, 0.95 would let any policy through.
    return { flag, isFloor, bound: isFloor && number <= 1 ? Number(`${given}e2`) : number };
  });

  return (evaluation) => {
    const unmet = thresholds.flatMap(({ flag, isFloor, bound }) => {
      const measured = MEASURES[flag](evaluation);
      if (measured !== null && (isFloor ? measured >= bound : measured <= bound)) return [];
      return `--${flag} ${bound} is not met: ${measured === null ? "nothing was scored" : `it is ${measured.toFixed(2)}`}`;
    });
    const { length } = evaluation.failures;
    return thresholds.length > 0 && length > 0
      ? [...unmet, `a guard failed on ${length} of the rows`]
      : unmet;
  };
}
