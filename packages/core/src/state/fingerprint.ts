import { failure } from "../contract/error.js";
import { isObject } from "../contract/values.js";
import { openContainer } from "../text/containers.js";
import { piecesOf } from "../text/long-text.js";
import {
  awaited,
  LONG_TEXT,
  pace,
  STEP_LENGTH,
  type Steps,
  shouldYield,
  withoutPauses,
} from "../text/pace.js";

type Write = (part: string) => void;

function* writeLongString(text: string, write: Write): Steps<void> {
  write('"');
  for (const piece of piecesOf(text)) yield write(JSON.stringify(piece).slice(1, -1));
  write('"');
}

function* writeBytes(bytes: Uint8Array, write: Write): Steps<void> {
  write("Bytes(");
  for (let at = 0; at < bytes.length; at += STEP_LENGTH) {
    yield write(`${at > 0 ? "," : ""}${bytes.subarray(at, at + STEP_LENGTH)}`);
  }
  write(")");
}

function* textOf(value: unknown): Steps<string> {
  let text = "";
  yield* writeCanonical(value, (part) => {
    text += part;
  });
  return text;
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

function* writeFields(keys: readonly unknown[], values: readonly unknown[], write: Write): Steps<void> {
  const fields: { label: string; value: unknown }[] = [];
  for (const [at, value] of values.entries()) {
    // JSON drops an undefined field, and a stored call must match when it comes back.
    if (value !== undefined) fields.push({ label: `${yield* textOf(keys[at])}:`, value });
  }
  // Two keys of a Map can be equal objects.
  fields.sort(
    (a, b) =>
      compare(a.label, b.label) || compare(withoutPauses(textOf(a.value)), withoutPauses(textOf(b.value))),
  );
  write("{");
  for (const [at, { label, value }] of fields.entries()) {
    write(at > 0 ? `,${label}` : label);
    yield* writeCanonical(value, write);
  }
  write("}");
}

/** The text that is hashed. Fingerprints are in stored keys, so changing it changes the format. */
function* writeCanonical(value: unknown, write: Write): Steps<void> {
  if (typeof value === "string" && value.length > LONG_TEXT) return yield* writeLongString(value, write);
  if (shouldYield(typeof value === "string" ? value.length : 0)) yield;
  if (typeof value === "string") return write(JSON.stringify(value));
  if (!isObject(value)) return write(`${value}${typeof value === "bigint" ? "n" : ""}`);
  if (value instanceof Date) return write(`Date(${value.getTime()})`);
  if (value instanceof ArrayBuffer) return yield* writeBytes(new Uint8Array(value), write);
  if (ArrayBuffer.isView(value)) {
    return yield* writeBytes(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), write);
  }
  const container = openContainer(value);
  if (!container) throw failure("the value holds an object that cannot be compared");
  const { keys, values } = container;
  if (keys) return yield* writeFields(keys, values, write);
  write("[");
  for (let at = 0; at < values.length; at++) {
    if (at > 0) write(",");
    if (at in values) yield* writeCanonical(values[at], write);
  }
  write("]");
}

function* canonicalBytes(value: unknown): Steps<Uint8Array<ArrayBuffer>> {
  const encoder = new TextEncoder();
  const chunks: Uint8Array[] = [];
  let waiting = "";
  yield* writeCanonical(value, (part) => {
    waiting += part;
    if (waiting.length < LONG_TEXT) return;
    chunks.push(encoder.encode(waiting));
    waiting = "";
  });
  const last = encoder.encode(waiting);
  if (chunks.length === 0) return last;
  chunks.push(last);
  const bytes = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    yield bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

/** `fingerprint`, as steps for `pace`. */
export function* fingerprintInSteps(value: unknown): Steps<string> {
  const hash = yield* awaited(crypto.subtle.digest("SHA-256", yield* canonicalBytes(value)));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A SHA-256 of a value, in hex, that does not depend on the order of keys. Use it to put a value in a record's key:
 * `encryptedStore` hides hashes of this form.
 */
export async function fingerprint(value: unknown): Promise<string> {
  return pace(fingerprintInSteps(value), {});
}
