/** The keys and indexes that lead from the top of a policy to one of its values. */
export type Path = readonly (string | number)[];

export type Mapping = Record<string, unknown>;

export const MAX_LENGTH = 2 ** 20;
const MAX_VALUES = 100_000;
const MAX_EXPANDED_LENGTH = 4 * MAX_LENGTH;
export const MAX_DEPTH = 64;
export const TOO_DEEP = `the policy is deeper than the limit of ${MAX_DEPTH} levels, or holds itself`;

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === "object" &&
  value !== null &&
  [Object.prototype, null].includes(Object.getPrototypeOf(value));

export const childOf = (value: unknown, key: string | number): unknown =>
  (isMapping(value) || Array.isArray(value)) && Object.hasOwn(value, key)
    ? Reflect.get(value, key)
    : undefined;

export const valueAt = (root: unknown, path: Path): unknown => path.reduce(childOf, root);

export const entriesOf = (value: unknown): [string | number, unknown][] =>
  Array.isArray(value) ? [...value.entries()] : isMapping(value) ? Object.entries(value) : [];

/** A path as a program would write it, such as `detectors[0].pattern`. */
export const pathText = (path: Path): string =>
  path.map((step, at) => (typeof step === "number" ? `[${step}]` : at > 0 ? `.${step}` : step)).join("");

/** Counts the values that a walk visits. Aliases and shared objects can make a short policy a huge one. */
export function sizeCounter(): (value: unknown, depth: number) => string | undefined {
  let values = 0;
  let characters = 0;
  return (value, depth) => {
    characters += typeof value === "string" ? value.length : 0;
    if (depth > MAX_DEPTH) return TOO_DEEP;
    if (++values > MAX_VALUES)
      return `with its aliases, the policy is past the limit of ${MAX_VALUES} values`;
    if (characters <= MAX_EXPANDED_LENGTH) return undefined;
    return `with its aliases, the policy is past the limit of ${MAX_EXPANDED_LENGTH} characters`;
  };
}
