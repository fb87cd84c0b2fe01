import { isObject } from "../contract/values.js";
import { openContainer } from "../text/containers.js";

export interface Limits {
  /** In a value, or held back in a stream. Each item of a container counts as one more. Default: 16 Mi. */
  readonly maxCharacters: number;
  /** Default: 128. */
  readonly maxDepth: number;
}

export const DEFAULT_LIMITS: Limits = { maxCharacters: 16 * 2 ** 20, maxDepth: 128 };

export const tooLong = ({ maxCharacters }: Limits): string =>
  `the text is longer than the limit of ${maxCharacters} characters (limits.maxCharacters)`;

/** Why a value is refused, if it is. Stops at the limit, so shared references cannot multiply the work. */
export function exceededLimit(root: unknown, limits: Limits): string | undefined {
  const ancestors: unknown[] = [];
  let room = limits.maxCharacters;

  function measure(value: unknown): string | undefined {
    const container = isObject(value) ? openContainer(value) : undefined;
    room -= typeof value === "string" ? value.length : (container?.values.length ?? 0);
    if (room < 0) return tooLong(limits);
    if (!container) return undefined;
    if (ancestors.includes(value)) return "the value has a cycle, and the limits allow none";
    if (ancestors.push(value) > limits.maxDepth) {
      return `the value is deeper than the limit of ${limits.maxDepth} levels (limits.maxDepth)`;
    }
    const { keys, values } = container;
    for (let at = 0; at < values.length; at++) {
      const problem = (keys && measure(keys[at])) ?? measure(values[at]);
      if (problem) return problem;
    }
    ancestors.pop();
    return undefined;
  }

  return measure(root);
}
