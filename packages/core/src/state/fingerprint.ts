import { failure } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import { openContainer } from "../text/containers.js";

function canonical(value: unknown): string {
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
  if (!keys) return `[${values.map(canonical)}]`;
  // JSON drops an undefined field, and a stored call must match when it comes back.
  const fields = keys.flatMap((key, at) =>
    values[at] === undefined ? [] : `${canonical(key)}:${canonical(values[at])}`,
  );
  return `{${fields.sort()}}`;
}

/**
 * A SHA-256 of a value, in hex, that does not depend on the order of keys. Use it to put a value in a record's key:
 * `encryptedStore` hides hashes of this form.
 */
export async function fingerprint(value: unknown): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(canonical(value)));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
