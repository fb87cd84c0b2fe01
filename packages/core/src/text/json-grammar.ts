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

/** What is made of JSON text while it is read. */
export interface JsonBuilder {
  /** Deeper text is taken to be no JSON. */
  readonly maxDepth?: number;
  /** The value of a number, from its spelling. */
  number(written: string): unknown;
  /** The finished object or list, as a value of the container around it. Undefined ends the reading. */
  close(contents: Contents): Steps<unknown>;
  /** Told of each object and list as it opens. */
  opened?(contents: Contents): void;
  /** Told the offset after each string and key. */
  stringEnded?(end: number): void;
}

export const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
// Bounded, because an open-ended pattern overflows the stack on a long string.
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a string
const STRING_PIECE = /(?:[^"\\\0-\x1f]{1,256}|\\["\\/bfnrt]|\\u[\da-fA-F]{4}){0,256}/y;
const SPACE = /[ \t\n\r]*/y;
const CLOSER: Record<string, string> = { "{": "}", "[": "]", '"': '"' };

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

/** The scalars that are no numbers, by their first letter. */
const WORDS: Record<string, unknown> = { t: true, f: false, n: null };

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

/**
 * Reads JSON text in steps, and gives a list that holds its value. Undefined for text that is not JSON. Throws a block
 * if it holds more than the limits allow.
 */
export function* readJson(json: string, builder: JsonBuilder, limits?: Limits): Steps<Contents | undefined> {
  const maxContainers = limits?.maxContainers ?? Infinity;
  const maxValues = limits?.maxJsonValues ?? Infinity;
  // One value, and one more for each comma.
  let valueCount = 1;
  let containerCount = 0;
  const root: Contents = { keys: undefined, values: [] };
  const around: Contents[] = [];
  let current = root;
  let afterItem = false;
  for (let at = skipSpace(json, 0); at < json.length; at = skipSpace(json, at)) {
    if (shouldYield()) yield;
    const mark = json[at];
    const { keys, values } = current;
    const hasKey = !!keys && keys.length > values.length;
    if (mark === (keys ? "}" : "]") && current !== root && !hasKey && (afterItem || values.length === 0)) {
      const value = yield* builder.close(current);
      if (value === undefined) return undefined;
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
      builder.stringEnded?.(at);
      afterItem = true;
    } else if (keys && !hasKey) return undefined;
    else if (mark === "{" || mark === "[") {
      if (around.length === builder.maxDepth) return undefined;
      if (++containerCount > maxContainers) throw new GuardrailError(tooManyContainers(maxContainers));
      around.push(current);
      current = { keys: mark === "{" ? [] : undefined, values: [] };
      builder.opened?.(current);
      at++;
    } else {
      const end = endOf(SCALAR, json, at);
      if (end === at) return undefined;
      values.push((mark as string) > "9" ? WORDS[mark as string] : builder.number(json.slice(at, end)));
      afterItem = true;
      at = end;
    }
  }
  return current === root && afterItem ? root : undefined;
}
