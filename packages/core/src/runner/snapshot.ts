import { isObject, type ToolCall } from "../contract/values.js";
import { copy, holdsNoText, isPlain, openContainer } from "../text/containers.js";
import { type Steps, shouldYield } from "../text/pace.js";
import { keepPrivateState, mustBeShared } from "./private-state.js";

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

const isRecord = (value: unknown): value is Fields => isObject(value) && !Array.isArray(value);

const asJson = (value: unknown): string | undefined =>
  JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `${item}` : item));

/**
 * An object with `toJSON` has two forms: its fields, which rules read, and its JSON, which a tool sends on. An
 * instance keeps its class, and gains the fields that only its JSON has. If the two forms give one field different
 * values, it is replaced by its JSON form.
 */
function* serialisableSnapshot(value: Fields): Steps<unknown> {
  const json = yield* snapshot((value.toJSON as () => unknown)());
  if (isPlain(value)) return json;
  const clone = keepPrivateState(yield* withOwnFields(value), value) as Fields;
  const fields = isRecord(json) ? Object.keys(json).filter((key) => json[key] !== undefined) : [];
  for (const key of fields) {
    const [sent, held] = [(json as Fields)[key], value[key]];
    if (typeof held === "function") continue;
    if (held !== undefined && asJson(held) !== asJson(sent)) return json;
    if (Object.prototype.propertyIsEnumerable.call(clone, key) && held !== undefined) continue;
    const field = held === undefined ? sent : yield* snapshot(held);
    Object.defineProperty(clone, key, { value: field, enumerable: true, writable: true, configurable: true });
  }
  // It reads the fields, so that it shows what a guard rewrites in them.
  function toJSON(this: Fields): unknown {
    if (!isRecord(json)) return json;
    return Object.fromEntries(
      fields.map((key) => [key, typeof this[key] === "function" ? json[key] : this[key]]),
    );
  }
  return Object.defineProperty(clone, "toJSON", { value: toJSON, writable: true, configurable: true });
}

/** Such as a `Temporal.Instant`. It has no field to change, and its class's functions take no copy for it. */
const isBuiltInValue = (value: object): boolean =>
  Symbol.toStringTag in value && Reflect.ownKeys(value).length === 0;

function* snapshot(value: unknown): Steps<unknown> {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return yield* snapshotEach(value);
  const isInstance = !isPlain(value);
  if (isInstance) {
    if (value instanceof Map) return new Map((yield* snapshotEach([...value])) as [unknown, unknown][]);
    if (value instanceof Set) return new Set(yield* snapshotEach([...value]));
    if (value instanceof URL) return new URL(value.href);
    if (value instanceof Date) return yield* withOwnFields(value, new Date(value.getTime()));
    if (holdsNoText(value)) return binarySnapshot(value);
    if (isBuiltInValue(value) || mustBeShared(value)) return value;
  }
  if (typeof value.toJSON === "function") return yield* serialisableSnapshot(value);
  const container = openContainer(value);
  // Text guards cannot open an iterable or a tagged object, but rules still read its own fields.
  if (!container && ((isInstance && Symbol.asyncIterator in value) || Object.keys(value).length === 0))
    return value;
  const clone = container
    ? yield* container.rebuildInSteps(yield* snapshotEach(container.values), container.keys ?? [])
    : yield* withOwnFields(value);
  return isInstance ? keepPrivateState(clone as object, value) : clone;
}

/**
 * A copy of a call whose arguments nothing else holds, so that what was checked is what runs. Getters and `toJSON`
 * are read here, once. Only what cannot be copied is shared, such as a promise, a stream or private state.
 */
export function* snapshotCall<Call extends ToolCall>(call: Call): Steps<Call> {
  const { id, name, args, ...others } = call;
  const own = { ...call, ...copy(others), name, ...("id" in call && { id }) };
  if ("args" in call) Object.assign(own, { args: yield* snapshot(args) });
  return own;
}
