import { failure } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import { openContainer } from "../text/containers.js";
import { pace, type Steps, shouldYield } from "../text/pace.js";

function* canonical(value: unknown): Steps<string> {
  if (shouldYield()) yield;
  if (!isObject(value)) {
    return typeof value === "string"
      ? JSON.stringify(value)
      : `${value}${typeof value === "bigint" ? "n" : ""}`;
  }
  if (value instanceof Date) return `Date(${value.getTime()})`;
  if (value instanceof ArrayBuffer) return `Bytes(${new Uint8Array(value)})`;
  if (ArrayBuffer.isView(value)) {
    return `Bytes(${new Uint8Array(value.buffer, value.byteOffset, value.byteLength)})`;
  }
  const container = openContainer(value);
  if (!container) throw failure("the value holds an object that cannot be compared");
  const { keys, values } = container;
  const parts: string[] = [];
  for (let at = 0; at < values.length; at++) {
    if (!keys) parts.push(at in values ? yield* canonical(values[at]) : "");
    // JSON drops an undefined field, and a stored call must match when it comes back.
    else if (values[at] !== undefined)
      parts.push(`${yield* canonical(keys[at])}:${yield* canonical(values[at])}`);
  }
  return keys ? `{${parts.sort()}}` : `[${parts}]`;
}

/**
 * A SHA-256 of a value, in hex, that does not depend on the order of keys. Use it to put a value in a record's key:
 * `encryptedStore` hides hashes of this form.
 */
export async function fingerprint(value: unknown): Promise<string> {
  const text = await pace(canonical(value), {});
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
