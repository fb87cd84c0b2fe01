// Private state (`#fields`, a WeakMap, a built-in's slots) cannot be copied, and JavaScript cannot list it. So the
// source of a class's methods is read to tell which of them need it, and only those run on the original instance.
import { isObject } from "../contract/values.js";

type Method = (...args: unknown[]) => unknown;

/** A `#field`, a built-in method, or `this` as an argument, which is how a WeakMap or a compiled `#field` is read. */
const USES_PRIVATE_STATE = /\.#|\[native code\]|\(this\s*[,)]/;
/** As in `equals(other) { return this.#cents === other.#cents; }`. A capital letter would be a class's static field. */
const READS_ANOTHER_INSTANCE = /(?<![\w$])(?!this\b)[a-z][\w$]*\??\.#/;

interface Original {
  readonly instance: object;
  /** Whether a method has run on it. From then on it may differ from the copy, as the method may have changed it. */
  isInUse?: boolean;
}

interface ClassInfo {
  /** For copies: a prototype whose methods run on the original if they need it. Absent if none does. */
  readonly forwarding?: object;
  readonly readsOtherInstances?: boolean;
}

const originals = new WeakMap<object, Original>();
const classes = new WeakMap<object, ClassInfo>();

/** The methods and accessors that a prototype gives, short of those that every object has. */
function membersOf(prototype: object): Map<PropertyKey, PropertyDescriptor> {
  const members = new Map<PropertyKey, PropertyDescriptor>();
  for (let level = prototype; Object.getPrototypeOf(level); level = Object.getPrototypeOf(level)) {
    for (const key of Reflect.ownKeys(level)) {
      if (key !== "constructor" && !members.has(key))
        members.set(key, Object.getOwnPropertyDescriptor(level, key) ?? {});
    }
  }
  return members;
}

function holdsSameData(copy: unknown, original: unknown): boolean {
  if (Object.is(copy, original)) return true;
  if (!isObject(copy) || !isObject(original)) return typeof copy === "function";
  if (ArrayBuffer.isView(copy)) return true;
  if (Array.isArray(copy) && copy.length !== original.length) return false;
  // A getter without a setter is left out, as it may give another value each time.
  const members = membersOf(Object.getPrototypeOf(original) ?? original);
  const isField = (key: string) =>
    Object.prototype.propertyIsEnumerable.call(original, key) || members.get(key)?.set;
  return Object.getOwnPropertyNames(copy).every(
    (key) => !isField(key) || holdsSameData(copy[key], original[key]),
  );
}

/**
 * The object that a method should run on. If the original no longer holds what was checked, or a guard has rewritten
 * the copy, that is the copy: the method then throws, and does not use data that no guard allowed.
 */
function originalOf(copy: unknown): unknown {
  const original = isObject(copy) ? originals.get(copy) : undefined;
  if (!original) return copy;
  original.isInUse ||= holdsSameData(copy, original.instance);
  return original.isInUse ? original.instance : copy;
}

const onOriginal = (method: unknown): Method =>
  function (this: unknown, ...args) {
    return (method as Method).apply(originalOf(this), args.map(originalOf));
  };

function inspect(prototype: object): ClassInfo {
  const members = Array.from(membersOf(prototype), ([key, member]) => {
    const code = [member.value, member.get, member.set].filter((each) => typeof each === "function");
    return { key, member, source: code.map((each) => Function.prototype.toString.call(each)).join("\n") };
  });
  if (!members.some(({ source }) => USES_PRIVATE_STATE.test(source))) return {};
  const forwarding = Object.create(prototype);
  for (const { key, member, source } of members) {
    // A call through `super` would go past the forwarding method.
    if (!USES_PRIVATE_STATE.test(source) && !source.includes("super.")) continue;
    for (const part of ["value", "get", "set"] as const)
      if (member[part]) member[part] = onOriginal(member[part]);
    Object.defineProperty(forwarding, key, member);
  }
  classes.set(forwarding, { forwarding });
  return {
    forwarding,
    readsOtherInstances: members.some(({ source }) => READS_ANOTHER_INSTANCE.test(source)),
  };
}

function classOf(instance: object): ClassInfo {
  const prototype: object | null = Object.getPrototypeOf(instance);
  if (!prototype) return {};
  const info = classes.get(prototype) ?? inspect(prototype);
  classes.set(prototype, info);
  return info;
}

/** Whether the class reads the private fields of instances that it is handed. No copy could stand in for those. */
export const mustBeShared = (instance: object): boolean => !!classOf(instance).readsOtherInstances;

/** Makes those of a copy's methods that need private state run on the instance that it was copied from. */
export function keepPrivateState<Copy extends object>(copy: Copy, source: object): Copy {
  const { forwarding } = classOf(source);
  if (!forwarding) return copy;
  const isCopy = Object.getPrototypeOf(source) === forwarding;
  const instance = isCopy ? originals.get(source)?.instance : source;
  if (instance) originals.set(copy, { instance });
  return Object.setPrototypeOf(copy, forwarding);
}
