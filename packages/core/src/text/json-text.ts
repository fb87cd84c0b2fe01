import { fieldName, isLabel } from "./field-names.js";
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
  key: string | undefined;
  label: string | undefined;
  readonly keys: string[] | undefined;
  readonly values: unknown[];
  /** An object's fields, which is how the level around it sees it. */
  readonly fields: Record<string, unknown> | undefined;
  readonly holder: Holder | undefined;
}

/** Adds a value to a level, and gives its position there. */
function hold({ keys, values, fields, key = "", holder }: Level, value: unknown): Holder {
  if (fields) fields[key] = value;
  return { keys, values, index: values.push(value) - 1, outer: holder };
}

/** The keys, strings and numbers of valid JSON text. */
export function jsonTokens(json: string, outerKey?: string, outerHolder?: Holder): JsonToken[] {
  const tokens: JsonToken[] = [];
  const levels: Level[] = [];
  const next = /["[\]{}]|-?\d[\d.eE+-]*|true|false|null/g;
  const colon = /\s*:/y;
  for (let match = next.exec(json); match; match = next.exec(json)) {
    const { 0: mark, index: start } = match;
    const level = levels.at(-1);
    const key = level ? level.key : outerKey;
    const holding = (value: unknown) => (level ? hold(level, value) : outerHolder);
    if (mark === "{" || mark === "[") {
      const [keys, fields] = mark === "{" ? [[], Object.create(null)] : [];
      const values: unknown[] = [];
      levels.push({ key, label: key, keys, values, fields, holder: holding(fields ?? values) });
    } else if (mark === "}" || mark === "]") levels.pop();
    else if (mark === '"') {
      // A loop, because a pattern for a string overflows the stack on long ones.
      let end = start + 1;
      while (json[end] !== '"') end += json[end] === "\\" ? 2 : 1;
      next.lastIndex = colon.lastIndex = ++end;
      const text: string = JSON.parse(json.slice(start, end));
      if (level && colon.test(json)) {
        level.key = text;
        level.keys?.push(text);
        tokens.push({ start, end, kind: "key", text, key: undefined, holder: undefined });
      } else {
        if (level && isLabel(key, text)) level.label = text;
        const field = fieldName(key, level ? level.label : outerKey);
        tokens.push({ start, end, kind: "string", text, key: field, holder: holding(text) });
      }
    } else {
      const value: unknown = JSON.parse(mark);
      const holder = holding(value);
      if (typeof value === "number")
        tokens.push({ start, end: next.lastIndex, kind: "number", text: mark, key, holder });
    }
  }
  return tokens;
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
