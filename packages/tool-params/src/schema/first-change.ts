import { isObject, MISSING } from "../check.js";

interface Change {
  readonly keys: readonly string[];
  readonly problem: string;
}

const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

const own = (holder: Record<string, unknown>, key: string): unknown =>
  Object.hasOwn(holder, key) ? holder[key] : undefined;

/** Where a schema's output differs from its input, if it does. A field that the schema drops has no rule. */
export function firstChange(given: unknown, output: unknown): Change | undefined {
  if (Object.is(given, output)) return undefined;
  if (given === undefined) return { keys: [], problem: MISSING };
  const converted = { keys: [], problem: "must already have the exact form that the schema converts it to" };
  if (!isObject(given) || !isObject(output) || kindOf(given) !== kindOf(output)) return converted;
  if (given instanceof Date) return Number(given) === Number(output) ? undefined : converted;
  if (given instanceof Map || given instanceof Set) {
    return firstChange([...given], [...(output as unknown as Iterable<unknown>)]) && converted;
  }
  if (Array.isArray(given) && given.length !== output.length) return converted;
  for (const key of Object.keys(output)) {
    const change = firstChange(own(given, key), own(output, key));
    if (change) return { ...change, keys: [key, ...change.keys] };
  }
  return undefined;
}
