import { isObject } from "../../contract/values.js";
import { type Fields, kindOf } from "../structure.js";

/** The keys and list positions that lead to a value. */
export type Path = readonly (string | number)[];

/** A string inside a value, with its path and the objects and lists along that path. */
export interface Found {
  readonly text: string;
  readonly path: Path;
  readonly owners: readonly Fields[];
}

/** Deltas keep their texts near the top. What lies deeper is checked as a field. */
const DEEPEST = 12;

/** Each string of a value that is not known to be structural. */
export function* textsIn(value: unknown, path: Path = [], owners: readonly Fields[] = []): Generator<Found> {
  if (typeof value === "string") {
    const [key = "", ownerKey] = path.filter((step) => typeof step === "string").reverse();
    const owner = owners.findLast((one) => !Array.isArray(one)) ?? {};
    if (value === "" || kindOf(value, { owner, ownerKey, key }) === "text")
      yield { text: value, path, owners };
  } else if (isObject(value) && !ArrayBuffer.isView(value) && path.length < DEEPEST) {
    for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      yield* textsIn(item, [...path, key], [...owners, value]);
    }
  }
}

function withValue(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  // A guard has renamed or emptied what held the value.
  if (!isObject(holder) || !(key in holder)) return holder;
  const inner = withValue(holder[key], rest, value);
  return Array.isArray(holder) ? holder.with(Number(key), inner) : { ...holder, [key]: inner };
}

/** A copy with a value at each of the paths. */
export const withValueAt = <Holder>(holder: Holder, paths: readonly Path[], value: unknown): Holder =>
  paths.reduce<unknown>((copy, path) => withValue(copy, path, value), holder) as Holder;

/** Only what lies on the paths, and the fields that tell where it belongs. */
export function onlyAlong<Holder>(holder: Holder, paths: readonly Path[]): Holder {
  if (!isObject(holder)) return holder;
  const kept = Object.entries(holder).flatMap(([key, item]) => {
    const inner = paths.filter(([first]) => `${first}` === key).map((path) => path.slice(1));
    if (inner.length > 0) return [[key, onlyAlong(item, inner)]];
    return /^(type|index|id)$/.test(key) ? [[key, item]] : [];
  });
  return (Array.isArray(holder) ? kept.map(([, item]) => item) : Object.fromEntries(kept)) as Holder;
}
