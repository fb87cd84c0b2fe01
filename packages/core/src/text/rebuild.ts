import { type Steps, shouldYield } from "./pace.js";

// One function for each kind of container. Each makes a new one from the source's new values and keys.

// biome-ignore lint/correctness/useYield: the values are the list
export function* rebuildList(_source: unknown, values: unknown[]): Steps<unknown[]> {
  return values;
}

// biome-ignore lint/correctness/useYield: the first value is what `toJSON` gave
export function* rebuildAsJson(_source: unknown, values: unknown[]): Steps<unknown> {
  return values[0];
}

export function* rebuildSet(_source: unknown, values: unknown[]): Steps<Set<unknown>> {
  const set = new Set();
  for (const value of values) {
    set.add(value);
    if (shouldYield()) yield;
  }
  return set;
}

export function* rebuildMap(_source: unknown, values: unknown[], keys: readonly unknown[]): Steps<unknown> {
  const map = new Map();
  for (let at = 0; at < values.length; at++) {
    map.set(keys[at], values[at]);
    if (shouldYield()) yield;
  }
  return map;
}

export function setField(
  object: Record<string, unknown>,
  key: string,
  value: unknown,
  enumerable = true,
): void {
  // A key such as "1000" would reserve room for a thousand items, unless it is read-only at first.
  if (key.charCodeAt(0) <= 57 && /^\d{2,4}$/.test(key))
    Object.defineProperty(object, key, { configurable: true });
  // Assigning is quicker, but would run an inherited setter, such as that of "__proto__".
  if (enumerable && !(key in object)) object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable, writable: true, configurable: true });
}

export function copySymbols(source: object, copy: object): void {
  for (const symbol of Object.getOwnPropertySymbols(source)) {
    Object.defineProperty(copy, symbol, Object.getOwnPropertyDescriptor(source, symbol) ?? {});
  }
}

/** Keeps the source's prototype, its symbols, and which of its fields are enumerable. */
export function* rebuildObject(
  source: object,
  values: unknown[],
  keys: readonly unknown[],
  sourceKeys: readonly string[],
): Steps<object> {
  const prototype: object | null = Object.getPrototypeOf(source);
  const copy: Record<PropertyKey, unknown> = prototype === Object.prototype ? {} : Object.create(prototype);
  copySymbols(source, copy);
  // Only an instance is opened with fields that are not enumerable.
  const plain = prototype === Object.prototype;
  for (let at = 0; at < values.length; at++) {
    const enumerable = plain || Object.prototype.propertyIsEnumerable.call(source, sourceKeys[at] as string);
    setField(copy, keys[at] as string, values[at], enumerable);
    if (shouldYield()) yield;
  }
  return copy;
}
