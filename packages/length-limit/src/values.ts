import { type Steps, shouldYield } from "@baluster/core/toolkit";
import type { Measure } from "./measure.js";
import { type Fields, holdsNoText, isPart, isTextPart } from "./parts.js";

const isBinary = (value: object): boolean =>
  ArrayBuffer.isView(value) || value instanceof ArrayBuffer || value instanceof Blob;

/** One level of a value: text that may be cut, text that may not, a list, or fields. */
type Level = { text: string } | { fixed: string } | { items: readonly unknown[] } | { fields: Fields };

function open(value: unknown): Level {
  if (typeof value === "string") return { text: value };
  if (value === null || value === undefined || typeof value === "function") return { fixed: "" };
  if (typeof value !== "object") return { fixed: String(value) };
  if (isBinary(value)) return { fixed: "" };
  if (Array.isArray(value)) return { items: value };
  if (value instanceof Map || value instanceof Set) return { items: [...value] };
  if (value instanceof Error) return { fields: { ...value, message: value.message } };
  const json: unknown = "toJSON" in value && typeof value.toJSON === "function" ? value.toJSON() : value;
  if (json === value) return { fields: value as Fields };
  return typeof json === "string" ? { fixed: json } : open(json);
}

/** A string, a list or bytes have no fields. Listing their indexes as keys would take seconds. */
const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value && !Array.isArray(value) && !isBinary(value) ? (value as Fields) : {};

/** Images and tool calls keep their places in a list, whatever is cut before them. */
const staysInList = (item: unknown): boolean => isPart(fieldsOf(item)) && !isTextPart(fieldsOf(item));

/**
 * The length of a value's strings, numbers and keys. With `frameOnly`, only its frame counts: what truncation
 * cannot remove, which is everything but strings and the items of lists.
 */
export function* lengthOf(value: unknown, measure: Measure, frameOnly = false): Steps<number> {
  const level = open(value);
  if ("text" in level) return frameOnly ? 0 : yield* measure.count(level.text);
  if ("fixed" in level) return yield* measure.count(level.fixed);
  let length = 0;
  if ("items" in level) {
    for (const item of level.items) {
      if (!frameOnly || staysInList(item)) length += yield* lengthOf(item, measure, frameOnly);
      if (shouldYield()) yield;
    }
    return length;
  }
  const { fields } = level;
  const inPart = isPart(fields);
  for (const key of Object.keys(fields)) {
    if (holdsNoText(fields, key, inPart)) continue;
    if (!inPart) length += yield* measure.count(key);
    length += yield* lengthOf(fields[key], measure, frameOnly);
  }
  return length;
}

/** What is left of a limit. Values take from it in reading order, and after the first cut nothing fits. */
export class Room {
  readonly #measure: Measure;
  #left: number;
  #full = false;

  constructor(measure: Measure, limit: number) {
    this.#measure = measure;
    this.#left = limit;
  }

  /** Sets room aside for a value's frame, if there is enough. */
  *reserve(value: unknown): Steps<boolean> {
    if (this.#full) return false;
    const frame = yield* lengthOf(value, this.#measure, true);
    this.#full = frame > this.#left;
    if (!this.#full) this.#left -= frame;
    return !this.#full;
  }

  /** As much of a reserved value as fits. Objects keep their fields, and lists lose their later items. */
  *fit(value: unknown): Steps<unknown> {
    const level = open(value);
    if ("text" in level) return yield* this.#fitText(level.text);
    if ("fixed" in level) return value;
    if ("items" in level) return yield* this.#fitItems(level.items);
    const { fields } = level;
    const inPart = isPart(fields);
    const fitted: Fields = {};
    for (const [key, item] of Object.entries(fields)) {
      const kept = holdsNoText(fields, key, inPart) ? item : yield* this.fit(item);
      // A key such as "1000" would reserve room for a thousand items, unless it is read-only at first.
      if (/^\d{2,4}$/.test(key)) Object.defineProperty(fitted, key, { configurable: true });
      Object.defineProperty(fitted, key, {
        value: kept,
        enumerable: true,
        writable: true,
        configurable: true,
      });
      if (shouldYield()) yield;
    }
    return fitted;
  }

  *#fitItems(items: readonly unknown[]): Steps<unknown[]> {
    const kept: unknown[] = [];
    for (const item of items) {
      if (shouldYield()) yield;
      if (staysInList(item)) kept.push(yield* this.fit(item));
      else if (yield* this.reserve(item)) {
        const fitted = yield* this.fit(item);
        // Providers refuse an empty text part.
        const isEmpty = fitted === "" || (isTextPart(fieldsOf(fitted)) && !fieldsOf(fitted).text);
        if (!this.#full || !isEmpty) kept.push(fitted);
      }
    }
    return kept;
  }

  *#fitText(text: string): Steps<string> {
    if (this.#full) return "";
    const length = yield* this.#measure.count(text);
    this.#full = length > this.#left;
    if (this.#full) return text.slice(0, (yield* this.#measure.cutter(this.#left)(text, true)).keep);
    this.#left -= length;
    return text;
  }
}

/** Cuts a value to the limit. Undefined if the parts that cannot be cut are already over it. */
export function* truncateValue(value: unknown, measure: Measure, limit: number): Steps<unknown> {
  const room = new Room(measure, limit);
  return (yield* room.reserve(value)) ? yield* room.fit(value) : undefined;
}
