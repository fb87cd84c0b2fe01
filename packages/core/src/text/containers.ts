import { isObject } from "../contract/values.js";
import { type Steps, shouldYield, withoutPauses } from "./pace.js";
import { rebuildAsJson, rebuildList, rebuildMap, rebuildObject, rebuildSet, setField } from "./rebuild.js";

type Rebuild = (source: never, values: unknown[], keys: readonly unknown[], ownKeys: never) => Steps<unknown>;

/** One level of a value, the same for every kind of container. */
export class Container {
  readonly #source: unknown;
  readonly #rebuild: Rebuild;

  constructor(
    source: unknown,
    /** Undefined for a list. */
    readonly keys: readonly unknown[] | undefined,
    readonly values: readonly unknown[],
    rebuild: Rebuild,
  ) {
    this.#source = source;
    this.#rebuild = rebuild;
  }

  /** Makes a container of the same kind, with these values and keys in place of its own. */
  rebuildInSteps(values: unknown[], keys: readonly unknown[]): Steps<unknown> {
    return this.#rebuild(this.#source as never, values, keys, this.keys as never);
  }

  rebuild(values: unknown[], keys: readonly unknown[]): unknown {
    return withoutPauses(this.rebuildInSteps(values, keys));
  }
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

const openFields = (source: Record<string, unknown>, fields: string[]): Container =>
  new Container(
    source,
    fields,
    fields.map((key) => source[key]),
    rebuildObject,
  );

const listOf = (items: readonly unknown[]): Container => new Container(items, undefined, items, rebuildList);

/** Undefined for binary data, and for what cannot be read here and now, such as a promise or an iterator. */
export function openContainer(value: Record<string, unknown>): Container | undefined {
  if (Array.isArray(value)) return listOf(value);
  const serialises = typeof value.toJSON === "function";
  const plain = isPlain(value);
  const iterates = Symbol.iterator in value || Symbol.asyncIterator in value;
  if (plain && !serialises && !iterates) return openFields(value, Object.keys(value));
  if (value instanceof Map) return new Container(value, [...value.keys()], [...value.values()], rebuildMap);
  if (value instanceof Set) return new Container(value, undefined, [...value], rebuildSet);
  if (holdsNoText(value)) return undefined;
  // Both its JSON form and its own fields are scanned. A rewrite gives the JSON form, as private state cannot be copied.
  if (serialises) {
    const values = [(value.toJSON as () => unknown)(), ...Object.values(value)];
    return new Container(value, undefined, values, rebuildAsJson);
  }
  if (iterates || !(value instanceof Error || /^(Object|Error)$/.test(tagOf(value)))) return undefined;
  const fields = readableFields(value);
  return fields.length > 0 ? openFields(value, fields) : undefined;
}

/** An object with nothing but its fields, as most are. It is copied without being opened first, which is quicker. */
export const isBareObject = (value: Record<string, unknown>): boolean =>
  Object.getPrototypeOf(value) === Object.prototype &&
  typeof value.toJSON !== "function" &&
  Object.getOwnPropertySymbols(value).length === 0;

/** `copy`, as steps for `pace`. */
export function* copyInSteps<T>(value: T): Steps<T> {
  if (!isObject(value)) return value;
  if (isBareObject(value)) {
    const fields: Record<string, unknown> = {};
    const keys = Object.keys(value);
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] as string;
      const item = value[key];
      setField(fields, key, isObject(item) ? yield* copyInSteps(item) : item);
      if (shouldYield()) yield;
    }
    return fields as T;
  }
  const copyable =
    Array.isArray(value) ||
    value instanceof Map ||
    value instanceof Set ||
    (isPlain(value) && typeof value.toJSON !== "function");
  const container = copyable ? openContainer(value) : undefined;
  if (!container) return value;
  const values = container.values.slice();
  for (let at = 0; at < values.length; at++) {
    if (isObject(values[at])) values[at] = yield* copyInSteps(values[at]);
    if (shouldYield()) yield;
  }
  return (yield* container.rebuildInSteps(values, container.keys ?? [])) as T;
}

/** Copies arrays, plain objects, maps and sets at every depth. Instances and binary data are shared. */
export const copy = <T>(value: T): T => withoutPauses(copyInSteps(value));
