import { isObject, type ToolCall } from "../contract/values.js";
import { copy, holdsNoText, isPlain, openContainer } from "../text/containers.js";

type Fields = Record<string, unknown>;

/** A new object with the same prototype, and snapshots of the own fields. `blank` supplies any internal slots. */
function withOwnFields(source: Fields, blank: object = {}): Fields {
  for (const key of Reflect.ownKeys(source)) {
    if (key === "toJSON") continue;
    const enumerable = Object.prototype.propertyIsEnumerable.call(source, key);
    const held = Reflect.get(source, key);
    // The runner's limits have measured only the enumerable fields, so only those are known to have no cycle.
    const value = enumerable && typeof key === "string" ? snapshot(held) : held;
    Object.defineProperty(blank, key, { value, enumerable, writable: true, configurable: true });
  }
  return Object.setPrototypeOf(blank, Object.getPrototypeOf(source));
}

function binarySnapshot(value: object): unknown {
  if (value instanceof Date) return withOwnFields(value as never, new Date(value.getTime()));
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (value instanceof DataView) {
    return new DataView(value.buffer.slice(value.byteOffset, value.byteOffset + value.byteLength));
  }
  // A Buffer's own `slice` shares memory. Blobs and files cannot change.
  return ArrayBuffer.isView(value) ? Uint8Array.prototype.slice.call(value) : value;
}

function ownFields(this: Fields): Fields {
  return { ...this };
}

/**
 * An object with `toJSON` has two forms: its fields, which rules read, and what a tool sends on. An instance keeps
 * its class if the two agree, or if it stands for one string or number, as a decimal does. Otherwise it becomes its JSON form.
 */
function serialisableSnapshot(value: Fields): unknown {
  const json = snapshot((value.toJSON as () => unknown)());
  if (isPlain(value)) return json;
  const clone = withOwnFields(value);
  try {
    if (JSON.stringify(json) !== JSON.stringify(isObject(json) ? { ...clone } : clone)) return json;
  } catch {
    // Its state is private, so the clone does not work.
    return json;
  }
  const toJSON = isObject(json) ? ownFields : () => json;
  return Object.defineProperty(clone, "toJSON", { value: toJSON, writable: true, configurable: true });
}

/**
 * A deep copy of a call's arguments that nothing else holds, so that what was checked is what runs. Getters and
 * `toJSON` are read once. Only what guards cannot read is shared, such as a promise, a stream or a function.
 */
export function snapshot<T>(value: T): T;
export function snapshot(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return Array.from(value, snapshot);
  if (value instanceof Map) return new Map(Array.from(value, snapshot));
  if (value instanceof Set) return new Set(Array.from(value, snapshot));
  if (value instanceof URL) return new URL(value.href);
  if (!isPlain(value) && holdsNoText(value)) return binarySnapshot(value);
  if (typeof value.toJSON === "function") return serialisableSnapshot(value);
  const container = openContainer(value);
  if (container) return container.rebuild(container.values.map(snapshot), container.keys ?? []);
  // An iterable or tagged object is closed to text guards, but rules still read its own fields.
  const isStream = Symbol.asyncIterator in value && !isPlain(value);
  return isStream || Object.keys(value).length === 0 ? value : withOwnFields(value);
}

/** The same for a whole call. Its other fields are the caller's own, and are copied only if they are plain data. */
export function snapshotCall<Call extends ToolCall>(call: Call): Call {
  const { id, name, args, ...others } = call;
  const own = { ...call, ...copy(others), name, ...("id" in call && { id }) };
  if ("args" in call) Object.assign(own, { args: snapshot(args) });
  return isPlain(call) ? own : Object.setPrototypeOf(own, Object.getPrototypeOf(call));
}
