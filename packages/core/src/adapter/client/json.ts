// Compatible servers add fields and leave some out, so bodies are read as plain JSON.

/** A JSON object. */
export type Fields = Record<string, unknown>;

/** Whether a value is an object, and not a list. */
export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The value if it is an object, or else an empty one. */
export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

/** The objects in a list. None if the value is no list. */
export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);

/** The value if it is a string, or else an empty one. */
export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** A string as it is, and any other value as JSON. */
export const asText = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value) ?? "undefined");

/** A type's name for the trace, which must hold no user's text. A date that ends it is left off. */
export const wordOf = (value: unknown): string =>
  /^([a-z_.]{1,64})(_20[\d_]{6,8})?$/.exec(textOf(value))?.[1] ?? "unknown";

/** Makes `target` equal to `clean`. The objects in it stay the same ones, and keep their hidden fields. */
export function overwrite(target: object, clean: object): void {
  if (target === clean) return;
  const old = new Map(Object.entries(target));
  for (const key of old.keys()) if (!Object.hasOwn(clean, key)) Reflect.deleteProperty(target, key);
  if (Array.isArray(target) && Array.isArray(clean)) target.length = clean.length;
  for (const [key, value] of Object.entries(clean)) {
    const both = [old.get(key), value];
    if (both.every(isFields) || both.every(Array.isArray)) overwrite(old.get(key), value);
    else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
  }
}
