import { fieldName, isLabel } from "./field-names.js";
import { type Contents, endOf, SCALAR } from "./json-grammar.js";
import type { JsonOutline } from "./json-outline.js";
import type { Holder } from "./place.js";

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export interface JsonToken {
  readonly start: number;
  readonly end: number;
  readonly kind: "string" | "number" | "key";
  /** Decoded. A number keeps its spelling, and with it every digit. */
  readonly text: string;
  /** The name of the nearest field around a value. */
  readonly key: string | undefined;
  readonly holder: Holder | undefined;
}

/** An object or a list that is being read. */
interface Level {
  readonly contents: Contents;
  readonly holder: Holder | undefined;
  readonly outer: Level | undefined;
  key: string | undefined;
  label: string | undefined;
  keysRead: number;
  valuesRead: number;
}

const SEPARATORS = /[ \t\n\r,:]*/y;

/** Goes through the keys, strings and numbers of JSON text, one at a time, so that none has to be kept. */
export class JsonReader {
  readonly #json: string;
  readonly #outline: JsonOutline;
  #level: Level;
  #at = 0;
  #containersRead = 0;
  #stringsRead = 0;

  /** `key` and `holder` say where the text itself stands. */
  constructor(json: string, outline: JsonOutline, key?: string, holder?: Holder) {
    this.#json = json;
    this.#outline = outline;
    this.#level = this.#open(key, holder, undefined);
  }

  get done(): boolean {
    return this.#at >= this.#json.length;
  }

  /** Reads one mark. Undefined for a bracket, `true`, `false` and `null`. */
  next(): JsonToken | undefined {
    const json = this.#json;
    const level = this.#level;
    const { key, contents } = level;
    const start = endOf(SEPARATORS, json, this.#at);
    const mark = json[start];
    this.#at = start + 1;
    if (mark === "}" || mark === "]" || mark === undefined) {
      this.#level = level.outer ?? level;
      return undefined;
    }
    if (mark === "{" || mark === "[") {
      this.#level = this.#open(key, this.#nextHolder(), level);
      return undefined;
    }
    const end =
      mark === '"' ? (this.#outline.stringEnds[this.#stringsRead++] as number) : endOf(SCALAR, json, start);
    this.#at = end;
    if (contents.keys && level.keysRead === level.valuesRead) {
      level.key = contents.keys[level.keysRead++] as string;
      return { start, end, kind: "key", text: level.key, key: undefined, holder: undefined };
    }
    const value = contents.values[level.valuesRead];
    const holder = this.#nextHolder();
    if (typeof value === "number")
      return { start, end, kind: "number", text: json.slice(start, end), key, holder };
    if (typeof value !== "string") return undefined;
    if (level.outer && isLabel(key, value)) level.label = value;
    return { start, end, kind: "string", text: value, key: fieldName(key, level.label), holder };
  }

  #open(key: string | undefined, holder: Holder | undefined, outer: Level | undefined): Level {
    const contents = this.#outline.containers[this.#containersRead++] as Contents;
    return { contents, holder, outer, key, label: key, keysRead: 0, valuesRead: 0 };
  }

  #nextHolder(): Holder | undefined {
    const { contents, holder, outer } = this.#level;
    const index = this.#level.valuesRead++;
    return outer ? { keys: contents.keys, values: contents.values, index, outer: holder } : holder;
  }
}

/** Maps offsets in a token's decoded text to the JSON text. Linear when asked in rising order. */
export function tokenLocator(json: string, { start, kind }: JsonToken): (offset: number) => number {
  const first = kind === "number" ? start : start + 1;
  let decoded = 0;
  let raw = first;
  return (offset) => {
    if (offset < decoded) [decoded, raw] = [0, first];
    for (; decoded < offset; decoded++) raw += json[raw] !== "\\" ? 1 : json[raw + 1] === "u" ? 6 : 2;
    return raw;
  };
}
