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

const fieldsOf = (value: unknown): Fields => Object(value);

/** Images and tool calls keep their places in a list, whatever is cut before them. */
const staysInList = (item: unknown): boolean => isPart(fieldsOf(item)) && !isTextPart(fieldsOf(item));

const sum = (lengths: readonly number[]): number => lengths.reduce((total, length) => total + length, 0);

/**
 * The length of a value's strings, numbers and keys. With `frameOnly`, only its frame counts: what truncation
 * cannot remove, which is everything but strings and the items of lists.
 */
export function lengthOf(value: unknown, measure: Measure, frameOnly = false): number {
  const level = open(value);
  if ("text" in level) return frameOnly ? 0 : measure.count(level.text);
  if ("fixed" in level) return measure.count(level.fixed);
  const inner = (item: unknown) => lengthOf(item, measure, frameOnly);
  if ("items" in level) return sum((frameOnly ? level.items.filter(staysInList) : level.items).map(inner));
  const { fields } = level;
  const inPart = isPart(fields);
  const keys = Object.keys(fields).filter((key) => !holdsNoText(fields, key, inPart));
  return sum(keys.map((key) => (inPart ? 0 : measure.count(key)) + inner(fields[key])));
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
  reserve(value: unknown): boolean {
    if (this.#full) return false;
    const frame = lengthOf(value, this.#measure, true);
    this.#full = frame > this.#left;
    if (!this.#full) this.#left -= frame;
    return !this.#full;
  }

  /** As much of a reserved value as fits. Objects keep their fields, and lists lose their later items. */
  fit(value: unknown): unknown {
    const level = open(value);
    if ("text" in level) return this.#fitText(level.text);
    if ("fixed" in level) return value;
    if ("items" in level) return level.items.flatMap((item) => this.#fitItem(item));
    const { fields } = level;
    const inPart = isPart(fields);
    return Object.fromEntries(
      Object.entries(fields).map(([key, item]) => [
        key,
        holdsNoText(fields, key, inPart) ? item : this.fit(item),
      ]),
    );
  }

  #fitItem(item: unknown): unknown[] {
    if (staysInList(item)) return [this.fit(item)];
    if (!this.reserve(item)) return [];
    const fitted = this.fit(item);
    // Providers refuse an empty text part.
    const emptied = this.#full && (fitted === "" || (isTextPart(fieldsOf(fitted)) && !fieldsOf(fitted).text));
    return emptied ? [] : [fitted];
  }

  #fitText(text: string): string {
    if (this.#full) return "";
    const length = this.#measure.count(text);
    this.#full = length > this.#left;
    if (this.#full) return text.slice(0, this.#measure.cutter(this.#left)(text, true).keep);
    this.#left -= length;
    return text;
  }
}

/** Cuts a value to the limit. Undefined if the parts that cannot be cut are already over it. */
export function truncateValue(value: unknown, measure: Measure, limit: number): unknown {
  const room = new Room(measure, limit);
  return room.reserve(value) ? room.fit(value) : undefined;
}
