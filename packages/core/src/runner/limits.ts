import type { Context } from "../contract/context.js";
import { checkOptions, POSITIVE } from "../contract/options.js";
import { isObject, type MaybePromise } from "../contract/values.js";
import { openContainer } from "../text/containers.js";
import { lengthOf, tooManyContainers } from "../text/limits.js";
import { pace, type Steps, shouldYield } from "../text/pace.js";

/** How large a value may be. A check past a limit is blocked, with a reason that names the limit. */
export interface Limits {
  /** In a value, or held back in a stream. Each item of a container counts as one more. Default: 16 Mi. */
  readonly maxCharacters: number;
  /** How deeply a value's objects and lists may nest. Default: 128. */
  readonly maxDepth: number;
  /** What one text guard may find in one value or chunk. Default: 500,000, or more if `maxCharacters` is raised. */
  readonly maxFindings?: number;
  /** Objects and lists in a value, or in one JSON text. Default: 500,000, or more if `maxCharacters` is raised. */
  readonly maxContainers?: number;
  /** Values in one JSON text that a guard reads. Default: 2,000,000, or more if `maxCharacters` is raised. */
  readonly maxJsonValues?: number;
}

export const DEFAULT_LIMITS: Required<Limits> = {
  maxCharacters: 16 * 2 ** 20,
  maxDepth: 128,
  maxFindings: 500_000,
  maxContainers: 500_000,
  maxJsonValues: 2_000_000,
};

/** Checks the `limits` option, and fills in the defaults. */
export function readLimits(given: Partial<Limits>): Required<Limits> {
  checkOptions("createRunner limits", given, {
    maxCharacters: POSITIVE,
    maxDepth: POSITIVE,
    maxFindings: POSITIVE,
    maxContainers: POSITIVE,
    maxJsonValues: POSITIVE,
  });
  const { maxCharacters = DEFAULT_LIMITS.maxCharacters, maxDepth = DEFAULT_LIMITS.maxDepth } = given;
  const scale = Math.max(1, maxCharacters / DEFAULT_LIMITS.maxCharacters);
  const {
    maxFindings = Math.ceil(DEFAULT_LIMITS.maxFindings * scale),
    maxContainers = Math.ceil(DEFAULT_LIMITS.maxContainers * scale),
    maxJsonValues = Math.ceil(DEFAULT_LIMITS.maxJsonValues * scale),
  } = given;
  return Object.freeze({ maxCharacters, maxDepth, maxFindings, maxContainers, maxJsonValues });
}

export const tooLong = ({ maxCharacters }: Limits): string =>
  `the text is longer than the limit of ${maxCharacters} characters (limits.maxCharacters)`;

/** Measures a value against the limits. It stops at the first, so shared references cannot multiply the work. */
class Measurement {
  readonly #limits: Limits;
  readonly #ancestors: unknown[] = [];
  #characters = 0;
  #containers = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  *add(value: Record<string, unknown>): Steps<string | undefined> {
    const container = openContainer(value);
    if (!container) return undefined;
    const { keys, values } = container;
    const { maxDepth, maxContainers = Infinity } = this.#limits;
    let problem = this.#count(values.length);
    if (problem) return problem;
    if (this.#ancestors.includes(value)) return "the value has a cycle, and the limits allow none";
    if (this.#ancestors.push(value) > maxDepth) {
      return `the value is deeper than the limit of ${maxDepth} levels (limits.maxDepth)`;
    }
    if (++this.#containers > maxContainers) return tooManyContainers(maxContainers);
    for (let at = 0; at < values.length && !problem; at++) {
      const key = keys?.[at];
      const item = values[at];
      problem = isObject(key) ? yield* this.add(key) : this.#count(lengthOf(key));
      problem ??= isObject(item) ? yield* this.add(item) : this.#count(lengthOf(item));
      if (shouldYield()) yield;
    }
    this.#ancestors.pop();
    return problem;
  }

  #count(characters: number): string | undefined {
    this.#characters += characters;
    return this.#characters > this.#limits.maxCharacters ? tooLong(this.#limits) : undefined;
  }
}

/** Why a value is refused, if it is. A promise only for a value that takes long to measure. */
export function exceededLimit(
  value: unknown,
  limits: Limits,
  context: Pick<Context, "signal">,
): MaybePromise<string | undefined> {
  if (isObject(value)) return pace(new Measurement(limits).add(value), context);
  return lengthOf(value) > limits.maxCharacters ? tooLong(limits) : undefined;
}
