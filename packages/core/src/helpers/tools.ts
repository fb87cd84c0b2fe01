import { isObject } from "../contract/values.js";
import { DEFAULT_LIMITS } from "../runner/limits.js";
import { jsonTokens, parseJson } from "../text/json-text.js";

/** Tests tool names against a name or a glob, in which `*` is any run of characters. */
export function toolMatcher(glob: string): (name: string) => boolean {
  const [first = "", ...middle] = glob.split("*");
  const last = middle.pop();
  if (last === undefined) return (name) => name === glob;
  return (name) => {
    if (!name.startsWith(first)) return false;
    let at = first.length;
    for (const piece of middle) {
      at = name.indexOf(piece, at);
      if (at < 0) return false;
      at += piece.length;
    }
    return name.length - last.length >= at && name.endsWith(last);
  };
}

// The runner's own limit sees JSON text as one string. Past this one, a guard could overflow its stack.
const MAX_JSON_DEPTH = DEFAULT_LIMITS.maxDepth;

/** The keys at every level. Undefined if there are too many levels. */
function countKeys(root: object): number | undefined {
  let count = 0;
  let level = [root];
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > MAX_JSON_DEPTH) return undefined;
    for (const holder of level) count += Array.isArray(holder) ? 0 : Object.keys(holder).length;
    level = level.flatMap((holder) => Object.values(holder).filter(isObject));
  }
  return count;
}

/**
 * A call's arguments as an object, whether they came as one or as JSON text. Undefined if they are
 * neither, if the text is over 128 levels deep, or if it repeats a key, as parsers differ on which one counts.
 * None at all is `{}`.
 */
export function parseArguments(args: unknown): Record<string, unknown> | undefined {
  if (args === undefined || args === null || args === "") return {};
  const parsed = typeof args === "string" ? parseJson(args) : args;
  if (!isObject(parsed) || Array.isArray(parsed)) return undefined;
  if (typeof args !== "string") return parsed;
  const keys = countKeys(parsed);
  if (keys === undefined) return undefined;
  return jsonTokens(args).filter(({ kind }) => kind === "key").length === keys ? parsed : undefined;
}

export interface Argument {
  /** Field names and array indexes, as far as the value could be followed. */
  readonly path: readonly (string | number)[];
  readonly value: unknown;
  /** "mismatch": something on the way is there, but is not the object or array that the path expects. */
  readonly state: "present" | "missing" | "mismatch";
}

/**
 * Reads the arguments at a path such as `amount`, `payee.iban`, `items[].price` (every item) or
 * `items[0]`. Throws on a malformed path, so call it when the guard is built.
 */
export function argumentReader(path: string): (args: Record<string, unknown>) => Argument[] {
  if (!/^[^.[\]]+(\[(\d*|\*)\]|\.[^.[\]]+)*$/.test(path)) {
    throw new TypeError(`[baluster] "${path}" is not an argument path, such as a.b or items[].price`);
  }
  const steps = path.match(/\[.*?\]|[^.[]+/g) ?? [];

  function follow(found: Argument, step: string): Argument[] {
    const { path, value, state } = found;
    if (state !== "present") return [found];
    if (value === null) return [{ path, value: undefined, state: "missing" }];
    const inList = step.startsWith("[");
    if (!isObject(value) || Array.isArray(value) !== inList) return [{ path, value, state: "mismatch" }];
    const index = step.slice(1, -1);
    const keys = !inList
      ? [step]
      : /\d/.test(index)
        ? [Number(index)]
        : [...(value as unknown as unknown[]).keys()];
    return keys.map((key) => {
      const item = Object.hasOwn(value, key) ? value[key] : undefined;
      return { path: [...path, key], value: item, state: item === undefined ? "missing" : "present" };
    });
  }

  return (args) =>
    steps.reduce<Argument[]>(
      (found, step) => found.flatMap((argument) => follow(argument, step)),
      [{ path: [], value: args, state: "present" }],
    );
}
