import type { Limits } from "../runner/limits.js";
import { type Contents, readJson } from "./json-grammar.js";
import { type Steps, shouldYield } from "./pace.js";

/** Valid JSON text, parsed. Unlike `JSON.parse`, it keeps repeated keys and can be made in steps. */
export interface JsonOutline {
  /** A list that holds the whole value, then each object and list in the order in which they open. */
  readonly containers: readonly Contents[];
  /** The offset after each string and key. */
  readonly stringEnds: readonly number[];
}

/** Gives objects no inherited names, and keeps them smaller than `Object.create(null)` does. */
const NO_FIELDS: object = /* @__PURE__ */ Object.create(null);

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
  const containers: Contents[] = [];
  const stringEnds: number[] = [];
  const opened = (contents: Contents) => containers.push(contents);
  const stringEnded = (end: number) => stringEnds.push(end);
  const root = yield* readJson(json, { number: Number, close, opened, stringEnded }, limits);
  return root && { containers: [root].concat(containers), stringEnds };
}
