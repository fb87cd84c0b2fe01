import { storeConformance } from "@baluster/testkit";
import { describe, expect, test } from "vitest";
import { forget } from "../forget.js";
import { listKeys } from "../list-keys.js";
import { memoryStore } from "../memory-store.js";
import { storeKey } from "../records.js";
import type { Store } from "../store.js";
import { encryptedStore } from "./encrypted-store.js";
import { SECRET_NAME } from "./names.js";

const [KEY, OTHER] = [1, 2].map((byte) => new Uint8Array(32).fill(byte)) as [Uint8Array, Uint8Array];
const HASH = "ab".repeat(32);
const HASHED = storeKey("pii-value", "ada", "1", HASH);

function setUp() {
  const inner = memoryStore();
  return { inner, store: encryptedStore(inner, { keys: [KEY] }) };
}

async function put(store: Store, key: string, value: string | undefined) {
  const [expected] = await store.get([key]);
  expect(await store.compareAndSet([{ key, expected, value }])).toBe(true);
}

async function keysOf(store: Store, prefix = "", containing?: string) {
  const keys: string[] = [];
  for await (const batch of listKeys(store, prefix, containing)) keys.push(...batch);
  return keys;
}

describe("over memory", () => storeConformance(test, () => setUp().store));

test("a record that is altered, or copied from another, is a failure", async () => {
  const { inner, store } = setUp();
  await put(store, "a", "1");
  const [sealed = ""] = await inner.get(["a"]);
  await put(inner, "b", sealed);
  await put(
    inner,
    "a",
    sealed.replace(/.(?=.{20}$)/, (unit) => (unit === "A" ? "B" : "A")),
  );
  for (const key of ["a", "b"]) await expect(store.get([key])).rejects.toThrow("altered, or copied");
});

test("equal values look different, and short values have one size", async () => {
  const { inner, store } = setUp();
  for (const [key, value] of Object.entries({ a: "1", b: "1", c: "1".repeat(100) }))
    await put(store, key, value);
  const sealed = await inner.get(["a", "b", "c"]);
  expect([new Set(sealed).size, new Set(sealed.map((each) => each?.length)).size]).toEqual([3, 1]);
});

test("a wrong key fails even for a record that does not exist", async () => {
  const { inner, store } = setUp();
  await put(store, HASHED, "1");
  const wrong = encryptedStore(inner, { keys: [OTHER] });
  await expect(wrong.get(["missing"])).rejects.toThrow("was not given");
  await expect(wrong.compareAndSet([{ key: HASHED, expected: undefined, value: "2" }])).rejects.toThrow(
    "was not given",
  );
  await expect(forget(wrong, { userId: "ada" })).rejects.toThrow("was not given");
});

test("writing a plain record removes its hash, and acceptPlain: false refuses plain ones", async () => {
  const { inner, store } = setUp();
  for (const key of [HASHED, "plain"]) await put(inner, key, "1");
  expect(await store.compareAndSet([{ key: HASHED, expected: "1", value: "2" }])).toBe(true);
  expect((await keysOf(inner)).join()).not.toContain(HASH);
  const strict = encryptedStore(inner, { keys: [KEY], acceptPlain: false });
  expect(await strict.get([HASHED])).toEqual(["2"]);
  await expect(strict.get(["plain"])).rejects.toThrow("not encrypted");
  expect(await store.reencrypt()).toEqual({ rewritten: 0, plain: 1 });
});

test("ids that look like hashes are listed and forgotten", async () => {
  const { inner, store } = setUp();
  const key = storeKey("pii-token", HASH, "1", "[A_1]");
  for (const each of [key, HASHED]) await put(store, each, "1");
  expect(await keysOf(store, key.slice(0, 30))).toEqual([key]);
  expect(await forget(store, { userId: HASH })).toEqual({ "pii-token": 1 });
  expect(await forget(store, { conversationId: "1" })).toEqual({ "pii-value": 1 });
  expect(await keysOf(inner)).toEqual([SECRET_NAME]);
});

test("a running process puts a lost secret back, and without it records can still be forgotten", async () => {
  const { inner, store } = setUp();
  await put(store, HASHED, "1");
  await put(inner, SECRET_NAME, undefined);
  expect(await store.get([HASHED])).toEqual(["1"]);
  expect(await encryptedStore(inner, { keys: [KEY] }).get([HASHED])).toEqual(["1"]);
  await put(inner, SECRET_NAME, undefined);
  expect(await forget(encryptedStore(inner, { keys: [KEY] }), { userId: "ada" })).toEqual({ "pii-value": 1 });
  expect(await keysOf(inner)).toEqual([SECRET_NAME]);
});

test("no write is lost while the key is being rotated", async () => {
  const { inner, store } = setUp();
  await put(store, "count", "0");
  const rotating = encryptedStore(inner, { keys: [OTHER, KEY] });
  const lagging = encryptedStore(inner, { keys: [KEY, OTHER] });
  const count = async () => {
    for (let at = 0; at < 10; at++) await put(lagging, "count", `${at + 1}`);
  };
  await Promise.all([count(), rotating.reencrypt()]);
  expect(await rotating.get(["count"])).toEqual(["10"]);
});

test("a key may be Base64 as a file holds it, and a bad one is refused without being shown", async () => {
  const { inner, store } = setUp();
  await put(store, "a", "1");
  const written = `\uFEFF${Buffer.from(KEY).toString("base64")}\r\n`;
  expect(await encryptedStore(inner, { keys: [written] }).get(["a"])).toEqual(["1"]);
  for (const key of [
    "hunter2",
    "correct horse battery staple and then some more words",
    undefined,
    new Uint8Array(16),
  ]) {
    expect(() => encryptedStore(inner, { keys: [KEY, key as never] })).toThrow(
      /^[^']*keys\[1\] must be at least 32/,
    );
  }
  expect(() => encryptedStore(inner, { keys: [] })).toThrow("at least one key");
});
