import { isObject } from "../contract/values.js";

/** What lies at an argument path in one call. */
export interface Argument {
  /** Field names and array indexes, as far as the value could be followed. */
  readonly path: readonly (string | number)[];
  /** Undefined if it is missing. For a mismatch, the value that has the wrong shape. */
  readonly value: unknown;
  /** "mismatch": something on the way is there, but is not the object or array that the path expects. */
  readonly state: "present" | "missing" | "mismatch";
}

const EVERY_ITEM = Symbol();
type Step = string | number | typeof EVERY_ITEM;

function stepsOf(path: string): Step[] {
  if (!/^[^.[\]]+(\[(\d*|\*)\]|\.[^.[\]]+)*$/.test(path)) {
    throw new TypeError(`[baluster] "${path}" is not an argument path, such as a.b or items[].price`);
  }
  return (path.match(/\[.*?\]|[^.[]+/g) ?? []).map((step) => {
    if (!step.startsWith("[")) return step;
    return /\d/.test(step) ? Number(step.slice(1, -1)) : EVERY_ITEM;
  });
}

function* follow(steps: readonly Step[], path: Argument["path"], value: unknown): Generator<Argument> {
  const step = steps[path.length];
  if (value === undefined || (value === null && step !== undefined)) {
    yield { path, value: undefined, state: "missing" };
  } else if (step === undefined) yield { path, value, state: "present" };
  else if (!isObject(value) || Array.isArray(value) === (typeof step === "string")) {
    yield { path, value, state: "mismatch" };
  } else {
    for (const key of step === EVERY_ITEM ? (value as unknown as unknown[]).keys() : [step]) {
      yield* follow(steps, [...path, key], Object.hasOwn(value, key) ? value[key] : undefined);
    }
  }
}

/** Like `argumentReader`, but gives one argument at a time, so a long list is never copied. */
export function argumentIterator(path: string): (args: Record<string, unknown>) => Iterable<Argument> {
  const steps = stepsOf(path);
  return (args) => follow(steps, [], args);
}

/**
 * Makes a reader of the arguments at a path such as `amount`, `payee.iban`, `items[].price` (every item) or
 * `items[0]`. Throws on a malformed path, so call it when the guard is built.
 *
 * @example
 * ```ts
 * import { argumentReader } from "@baluster/core/toolkit";
 *
 * argumentReader("items[].price")({ items: [{ price: 3 }] });
 * // [{ path: ["items", 0, "price"], value: 3, state: "present" }]
 * ```
 */
export function argumentReader(path: string): (args: Record<string, unknown>) => Argument[] {
  const each = argumentIterator(path);
  return (args) => [...each(args)];
}
