import { isObject } from "../contract/values.js";
import { isBareObject } from "../text/containers.js";
import { type Steps, shouldYield } from "../text/pace.js";
import { setField } from "../text/rebuild.js";

/** Converts the values that JSON would drop, refuse or turn into null. */
function showable(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  const unwritable = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return unwritable ? `${value}` : value;
}

export const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value, showable));

/** Undefined for a value that JSON leaves out. */
function* jsonForm(value: unknown, key: string | number): Steps<unknown> {
  if (shouldYield()) yield;
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  // JSON writes -0 as 0.
  if (Number.isFinite(value)) return value || 0;
  if (isObject(value) && isBareObject(value)) {
    const fields = {};
    for (const name of Object.keys(value)) {
      const item = yield* jsonForm(value[name], name);
      if (item !== undefined) setField(fields, name, item);
    }
    return fields;
  }
  const isList = Array.isArray(value) || value instanceof Map || value instanceof Set;
  if (!isList || "toJSON" in value) return Object.values(asJson({ [key]: value }))[0];
  const items: unknown[] = [];
  for (const item of value) items.push((yield* jsonForm(item, items.length)) ?? null);
  return items;
}

/** `asJson`, as steps for `pace`. */
export const asJsonInSteps = <T extends object>(value: T): Steps<T> => jsonForm(value, "") as Steps<T>;
