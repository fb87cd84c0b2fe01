import { isObject } from "../contract/values.js";

/** One level of a value, the same for every kind of container. Lists have no keys. */
export interface Container {
  readonly keys?: readonly unknown[];
  readonly values: readonly unknown[];
  rebuild(values: unknown[], keys: readonly unknown[]): unknown;
}

const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

export const holdsNoText = (value: object): boolean =>
  ArrayBuffer.isView(value) || /^(Date|(Shared)?ArrayBuffer|Blob|File)$/.test(tagOf(value));

/** A valid Date as JSON writes it, which is how it reaches a model. */
export const dateText = (value: object): string | undefined =>
  (tagOf(value) === "Date" && (value as Date).toJSON()) || undefined;

export function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  // Not a comparison with Object.prototype, which differs from realm to realm.
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

const pairs = (values: unknown[], keys: readonly unknown[]) =>
  keys.map((key, at): [unknown, unknown] => [key, values[at]]);

/** An instance's own fields and its getters, which may show private ones. */
function readableFields(instance: object): string[] {
  const fields = new Set(Object.getOwnPropertyNames(instance));
  for (let level = instance; !isPlain(level); ) {
    level = Object.getPrototypeOf(level);
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(level))) {
      if (get) fields.add(key);
    }
  }
  return [...fields];
}

function openFields(source: Record<string, unknown>, fields: string[]): Container {
  return {
    keys: fields,
    values: fields.map((key) => source[key]),
    rebuild(values, keys) {
      const copy: Record<PropertyKey, unknown> = Object.create(Object.getPrototypeOf(source));
      for (const symbol of Object.getOwnPropertySymbols(source)) {
        Object.defineProperty(copy, symbol, Object.getOwnPropertyDescriptor(source, symbol) ?? {});
      }
      fields.forEach((field, at) => {
        const [key, value] = [keys[at] as string, values[at]];
        const enumerable = Object.prototype.propertyIsEnumerable.call(source, field);
        // Assigning is quicker, but would run an inherited setter, such as that of "__proto__".
        if (enumerable && !(key in copy)) copy[key] = value;
        else Object.defineProperty(copy, key, { value, enumerable, writable: true, configurable: true });
      });
      return copy;
    },
  };
}

/** Undefined for binary data, and for what cannot be read here and now, such as a promise or an iterator. */
export function openContainer(value: Record<string, unknown>): Container | undefined {
  if (Array.isArray(value)) return { values: value, rebuild: (values) => values };
  const serialises = typeof value.toJSON === "function";
  const plain = isPlain(value);
  const iterates = Symbol.iterator in value || Symbol.asyncIterator in value;
  if (plain && !serialises && !iterates) return openFields(value, Object.keys(value));
  if (value instanceof Map) {
    return {
      keys: [...value.keys()],
      values: [...value.values()],
      rebuild: (values, keys) => new Map(pairs(values, keys)),
    };
  }
  if (value instanceof Set) return { values: [...value], rebuild: (values) => new Set(values) };
  if (holdsNoText(value)) return undefined;
  // Both faces are scanned. A rewrite gives the JSON one, as private state cannot be copied.
  if (serialises) {
    return {
      values: [(value.toJSON as () => unknown)(), ...Object.values(value)],
      rebuild: ([json]) => json,
    };
  }
  if (iterates || !(value instanceof Error || /^(Object|Error)$/.test(tagOf(value)))) return undefined;
  const fields = readableFields(value);
  return fields.length > 0 ? openFields(value, fields) : undefined;
}

/** Copies arrays, plain objects, maps and sets at every depth. Instances and binary data are shared. */
export function copy<T>(value: T): T {
  if (!isObject(value)) return value;
  const copyable =
    Array.isArray(value) ||
    value instanceof Map ||
    value instanceof Set ||
    (isPlain(value) && typeof value.toJSON !== "function");
  const container = copyable ? openContainer(value) : undefined;
  return container ? (container.rebuild(container.values.map(copy), container.keys ?? []) as T) : value;
}
