import { fieldName, isLabel } from "./field-names.js";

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
}

/** The keys, strings and numbers of valid JSON text. */
export function jsonTokens(json: string, outerKey?: string): JsonToken[] {
  const tokens: JsonToken[] = [];
  let level = { key: outerKey, label: outerKey };
  const outerLevels: (typeof level)[] = [];
  const next = /["[\]{}]|-?\d[\d.eE+-]*/g;
  const colon = /\s*:/y;
  for (let match = next.exec(json); match; match = next.exec(json)) {
    const { 0: mark, index: start } = match;
    const { key } = level;
    if (mark === "{" || mark === "[") {
      outerLevels.push(level);
      level = { key, label: key };
    } else if (mark === "}" || mark === "]") level = outerLevels.pop() ?? level;
    else if (mark !== '"') tokens.push({ start, end: next.lastIndex, kind: "number", text: mark, key });
    else {
      // A loop, because a pattern for a string overflows the stack on long ones.
      let end = start + 1;
      while (json[end] !== '"') end += json[end] === "\\" ? 2 : 1;
      next.lastIndex = colon.lastIndex = ++end;
      const text: string = JSON.parse(json.slice(start, end));
      const isKey = colon.test(json);
      if (isKey) level.key = text;
      else if (isLabel(key, text)) level.label = text;
      const field = isKey ? undefined : fieldName(key, level.label);
      tokens.push({ start, end, kind: isKey ? "key" : "string", text, key: field });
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
