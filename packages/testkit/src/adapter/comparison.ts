// Compares two runs event for event, apart from chunk sizes, clocks and random ids.
import type { AdapterSubject } from "./subject.js";

const CHUNK_FIELDS =
  "delta text content refusal reasoning reasoning_content thinking transcript arguments args partial_json textDelta inputTextDelta argsTextDelta";
const TIMING = /(Ms|Time|At|_at|PerSecond|[tT]imestamp)$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const PORT = /(?<=127\.0\.0\.1):\d+/g;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** A value as JSON, which a framework cannot change afterwards. */
export function snapshot(root: unknown): unknown {
  const ancestors: unknown[] = [];
  const json = JSON.stringify([root], function (key, value) {
    if (this[key] instanceof Date) return "(date)";
    if (!isObject(value)) return typeof value === "bigint" ? String(value) : value;
    ancestors.length = ancestors.indexOf(this) + 1;
    if (ancestors.includes(value)) return "(cycle)";
    ancestors.push(value);
    return value;
  });
  return JSON.parse(json)[0];
}

/** Each path of a value, with the primitive or empty container at its end. */
type Leaves = Map<string, unknown>;

const fieldOf = (path: string): string => path.slice(path.lastIndexOf(".") + 1);

function leavesOf(value: unknown, leftOut: readonly string[], path = "", leaves: Leaves = new Map()): Leaves {
  if (!isObject(value)) {
    const plain = typeof value === "string" ? value.replace(UUID, "(uuid)").replace(PORT, "") : value;
    return leaves.set(path, plain);
  }
  const children = Array.isArray(value)
    ? value.filter((item) => !leftOut.includes(item?.type)).map((item, at) => [`[${at}]`, item] as const)
    : Object.entries(value)
        .filter(([key]) => !leftOut.includes(key) && !TIMING.test(key))
        .map(([key, item]) => [`.${key}`, item] as const);
  if (Array.isArray(value) && children.length === 0) leaves.set(path, "(empty list)");
  for (const [step, item] of children) leavesOf(item, leftOut, path + step, leaves);
  return leaves;
}

/** Joins each run of events that differ only in the piece of text that they carry. */
function joinChunks(events: readonly Leaves[], chunkFields: readonly string[]): Leaves[] {
  const isPiece = (path: string, leaf: unknown) =>
    typeof leaf === "string" && (path === "" || chunkFields.includes(fieldOf(path)));
  const joined: Leaves[] = [];
  for (const event of events) {
    const last = joined.at(-1);
    const goesOn =
      last?.size === event.size &&
      [...event].every(([path, leaf]) =>
        isPiece(path, leaf) ? isPiece(path, last.get(path)) : last.get(path) === leaf,
      );
    if (!goesOn) joined.push(new Map(event));
    else
      for (const [path, leaf] of event) if (isPiece(path, leaf)) last.set(path, `${last.get(path)}${leaf}`);
  }
  return joined;
}

/** A run, as what is compared: the events of each channel, and the rest. */
export interface Recording {
  readonly channels: Readonly<Record<string, readonly unknown[]>>;
  readonly rest: object;
}

function flatten({ channels, rest }: Recording, { leftOut = [], chunkFields = [] }: AdapterSubject): Leaves {
  const all: Leaves = new Map();
  for (const [name, events] of Object.entries(channels)) {
    const kept = events.filter((event) => !leftOut.includes(Object(event).type));
    const joined = joinChunks(
      kept.map((event) => leavesOf(event, leftOut)),
      [...CHUNK_FIELDS.split(" "), ...chunkFields],
    );
    for (const [at, event] of joined.entries())
      for (const [path, leaf] of event) all.set(`${name}[${at}]${path}`, leaf);
  }
  return leavesOf(snapshot(rest), leftOut, "run", all);
}

const differing = (a: Leaves, b: Leaves): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));

/** How a guarded run differs from an unguarded one. What differs between two unguarded runs does not count. */
export function differences(
  subject: AdapterSubject,
  guarded: Recording,
  unguarded: Recording,
  again: Recording,
): string[] {
  const [actual, expected] = [flatten(guarded, subject), flatten(unguarded, subject)];
  const random = new Set(differing(expected, flatten(again, subject)));
  const show = (leaf: unknown) => JSON.stringify(leaf)?.slice(0, 120) ?? "nothing";
  return differing(expected, actual)
    .filter((path) => !random.has(path))
    .map((path) => `${path}: ${show(actual.get(path))} guarded, ${show(expected.get(path))} unguarded`);
}
