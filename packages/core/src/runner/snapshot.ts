import { isObject, type ToolCall } from "../contract/values.js";
import { copy, holdsNoText, isPlain, openContainer } from "../text/containers.js";
import { type Steps, shouldYield } from "../text/pace.js";

type Fields = Record<string, unknown>;

function* snapshotEach(items: readonly unknown[]): Steps<unknown[]> {
  const copies = new Array<unknown>(items.length);
  for (let at = 0; at < copies.length; at++) {
    const item = items[at];
    copies[at] = isObject(item) ? yield* snapshot(item) : item;
    if (shouldYield()) yield;
  }
  return copies;
}

/** A new object with the same prototype and snapshots of the own fields. `blank` supplies any internal state. */
function* withOwnFields(source: object, blank: object = {}): Steps<object> {
  for (const key of Reflect.ownKeys(source)) {
    if (key === "toJSON") continue;
    const enumerable = Object.prototype.propertyIsEnumerable.call(source, key);
    const held: unknown = Reflect.get(source, key);
    // Hidden fields are not data, and may hold a cycle.
    const value = enumerable && typeof key === "string" ? yield* snapshot(held) : held;
    Object.defineProperty(blank, key, { value, enumerable, writable: true, configurable: true });
  }
  return Object.setPrototypeOf(blank, Object.getPrototypeOf(source));
}

function binarySnapshot(value: object): unknown {
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (value instanceof DataView) {
    return new DataView(value.buffer.slice(value.byteOffset, value.byteOffset + value.byteLength));
  }
  if (!ArrayBuffer.isView(value)) return value;
  // The method that all typed arrays inherit, because a Buffer's own `slice` shares memory.
  return Uint8Array.prototype.slice.call(value);
}

function ownFields(this: Fields): Fields {
  return { ...this };
}

/**
 * An object with `toJSON` has two forms: its fields, which rules read, and its JSON, which a tool sends on. An
 * instance keeps its class if the two agree, or if its JSON is one string or number, as a decimal's is. Any other
 * is replaced by its JSON form.
 */
function* serialisableSnapshot(value: Fields): Steps<unknown> {
  const json = yield* snapshot((value.toJSON as () => unknown)());
  if (isPlain(value)) return json;
  const clone = yield* withOwnFields(value);
  try {
    if (JSON.stringify(json) !== JSON.stringify(isObject(json) ? { ...clone } : clone)) return json;
  } catch {
    // The instance has private state, so its clone does not work.
    return json;
  }
  const toJSON = isObject(json) ? ownFields : () => json;
  return Object.defineProperty(clone, "toJSON", { value: toJSON, writable: true, configurable: true });
}

function* snapshot(value: unknown): Steps<unknown> {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return yield* snapshotEach(value);
  if (!isPlain(value)) {
    if (value instanceof Map) return new Map((yield* snapshotEach([...value])) as [unknown, unknown][]);
    if (value instanceof Set) return new Set(yield* snapshotEach([...value]));
    if (value instanceof URL) return new URL(value.href);
    if (value instanceof Date) return yield* withOwnFields(value, new Date(value.getTime()));
    if (holdsNoText(value)) return binarySnapshot(value);
  }
  if (typeof value.toJSON === "function") return yield* serialisableSnapshot(value);
  const container = openContainer(value);
  if (container)
    return yield* container.rebuildInSteps(yield* snapshotEach(container.values), container.keys ?? []);
  // Text guards cannot open an iterable or a tagged object, but rules still read its own fields.
  const isStream = Symbol.asyncIterator in value && !isPlain(value);
  return isStream || Object.keys(value).length === 0 ? value : yield* withOwnFields(value);
}

/**
 * A copy of a call whose arguments nothing else holds, so that what was checked is what runs. Getters and `toJSON`
 * are read here, once. Only what no guard can read is shared, such as a promise, a stream or a function.
 */
export function* snapshotCall<Call extends ToolCall>(call: Call): Steps<Call> {
  const { id, name, args, ...others } = call;
  const own = { ...call, ...copy(others), name, ...("id" in call && { id }) };
  if ("args" in call) Object.assign(own, { args: yield* snapshot(args) });
  return own;
}
