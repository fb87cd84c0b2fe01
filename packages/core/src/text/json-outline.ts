import { GuardrailError } from "../contract/error.js";
import type { Limits } from "../runner/limits.js";
import { tooManyContainers, tooManyJsonValues } from "./limits.js";
import { type Steps, shouldYield } from "./pace.js";

/** What an object or a list holds. */
export interface Contents {
  /** Undefined for a list. */
  keys: string[] | undefined;
  values: unknown[];
}

/** Valid JSON text, parsed. Unlike `JSON.parse`, it keeps repeated keys and can be made in steps. */
export interface JsonOutline {
  /** A list that holds the whole value, then each object and list in the order in which they open. */
  readonly containers: readonly Contents[];
  /** The offset after each string and key. */
  readonly stringEnds: readonly number[];
}

export const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
// Bounded, because an open-ended pattern overflows the stack on a long string.
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a string
const STRING_PIECE = /(?:[^"\\\0-\x1f]{1,256}|\\["\\/bfnrt]|\\u[\da-fA-F]{4}){0,256}/y;
const SPACE = /[ \t\n\r]*/y;
const CLOSER: Record<string, string> = { "{": "}", "[": "]", '"': '"' };

/** Gives objects no inherited names, and keeps them smaller than `Object.create(null)` does. */
const NO_FIELDS: object = /* @__PURE__ */ Object.create(null);

/** Where a sticky pattern's match ends. The same offset if it does not match. */
export function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

export const skipSpace = (text: string, at: number): number =>
  text.charCodeAt(at) > 32 ? at : endOf(SPACE, text, at);

/** A quick test that most other text fails: it starts and ends like an object, a list or a string. */
export function looksLikeJson(text: string): boolean {
  const first = text[skipSpace(text, 0)];
  return (first === "{" || first === "[" || first === '"') && text.trimEnd().at(-1) === CLOSER[first];
}

const scalarValue = (spelling: string): unknown =>
  spelling === "true" ? true : spelling === "false" ? false : spelling === "null" ? null : Number(spelling);

/** Gives the decoded string and the offset after it, or undefined if it is not valid. */
function* readString(json: string, start: number): Steps<[text: string, end: number] | undefined> {
  let text = "";
  for (let at = start + 1; ; ) {
    if (json[at] === '"') return [text, at + 1];
    const piece = json.slice(at, endOf(STRING_PIECE, json, at));
    if (!piece) return undefined;
    text += piece.includes("\\") ? JSON.parse(`"${piece}"`) : piece;
    at += piece.length;
    if (shouldYield(piece.length)) yield;
  }
}

/** The finished object or list, as a value of the container around it. */
function* close(contents: Contents): Steps<unknown> {
  // An array that has grown keeps spare room, which is most of its size when it is short.
  if (contents.values.length < 16) {
    contents.values = contents.values.slice();
    contents.keys &&= contents.keys.slice();
  }
  const { keys, values } = contents;
  if (!keys) return values;
  const fields: Record<string, unknown> = Object.create(NO_FIELDS);
  for (let at = 0; at < keys.length; at++) {
    const [key, value] = [keys[at] as string, values[at]];
    // Assigning to a key such as "1000" would reserve room for a thousand items.
    if (key.charCodeAt(0) > 57) fields[key] = value;
    else Object.defineProperty(fields, key, { value, enumerable: true, configurable: true });
    if (shouldYield()) yield;
  }
  return fields;
}

/** Undefined for text that is not JSON. Throws a block if it holds more than the limits allow. */
export function* outlineJson(json: string, limits?: Limits): Steps<JsonOutline | undefined> {
  const maxContainers = limits?.maxContainers ?? Infinity;
  const maxValues = limits?.maxJsonValues ?? Infinity;
  // One value, and one more for each comma.
  let valueCount = 1;
  const root: Contents = { keys: undefined, values: [] };
  const containers = [root];
  const stringEnds: number[] = [];
  const around: Contents[] = [];
  let current = root;
  let afterItem = false;
  for (let at = skipSpace(json, 0); at < json.length; at = skipSpace(json, at)) {
    if (shouldYield()) yield;
    const mark = json[at];
    const { keys, values } = current;
    const hasKey = !!keys && keys.length > values.length;
    if (mark === (keys ? "}" : "]") && current !== root && !hasKey && (afterItem || values.length === 0)) {
      const value = yield* close(current);
      current = around.pop() as Contents;
      current.values.push(value);
      afterItem = true;
      at++;
    } else if (afterItem) {
      if (current === root || mark !== (hasKey ? ":" : ",")) return undefined;
      if (!hasKey && ++valueCount > maxValues) throw tooManyJsonValues(maxValues);
      afterItem = false;
      at++;
    } else if (mark === '"') {
      const read = yield* readString(json, at);
      if (!read) return undefined;
      (keys && !hasKey ? keys : values).push(read[0]);
      at = read[1];
      stringEnds.push(at);
      afterItem = true;
    } else if (keys && !hasKey) return undefined;
    else if (mark === "{" || mark === "[") {
      if (containers.length > maxContainers) throw new GuardrailError(tooManyContainers(maxContainers));
      around.push(current);
      current = { keys: mark === "{" ? [] : undefined, values: [] };
      containers.push(current);
      at++;
    } else {
      const end = endOf(SCALAR, json, at);
      if (end === at) return undefined;
      values.push(scalarValue(json.slice(at, end)));
      afterItem = true;
      at = end;
    }
  }
  return current === root && afterItem ? { containers, stringEnds } : undefined;
}
