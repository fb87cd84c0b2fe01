import { createHash } from "node:crypto";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { memoryStore } from "../index.js";
import { decodeRecord, encodeRecord, fingerprint, requireId, storeKey } from "../toolkit.js";
import { fingerprintInSteps } from "./fingerprint.js";

afterEach(() => void vi.useRealTimers());

test("memoryStore drops expired records that are never read again", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const store = memoryStore();
  for (let at = 0; at < 10_000; at++) {
    await store.compareAndSet([{ key: `${at}`, expected: undefined, value: "1", ttlMs: 100 }]);
    vi.setSystemTime(Date.now() + 1);
  }
  expect(store.size).toBeLessThanOrEqual(200);
  expect(await store.get(["9901", "9900"])).toEqual(["1", undefined]);
});

test("no two lists of ids share a key, even in UTF-8", () => {
  const id = fc.string({ unit: fc.constantFrom(...':,"\\[]a', "\ud800", "\ufffd", "null"), maxLength: 2 });
  const lists = fc.sample(fc.array(fc.option(id, { nil: undefined }), { maxLength: 3 }), {
    seed: 4,
    numRuns: 5000,
  });
  const keys = lists.map((parts) => Buffer.from(storeKey("kind", ...parts)).toString());
  expect(new Set(keys).size).toBe(new Set(lists.map((parts) => fc.stringify(parts))).size);
});

test("a record carries version 1, and any other fails", () => {
  expect(encodeRecord({ a: 1 })).toBe('{"v":1,"a":1}');
  expect([decodeRecord('{"v":1,"a":1}'), decodeRecord(undefined)]).toEqual([{ a: 1 }, undefined]);
  for (const stored of ['{"v":2}', "{}", "", "null", "{"]) {
    expect(() => decodeRecord(stored)).toThrow("format version 1");
  }
});

test.for([undefined, "", 7])("the id %j is refused by name", (userId) => {
  expect(() => requireId({ userId: userId as string }, "userId")).toThrow("needs a userId");
});

test("a fingerprint is the SHA-256 of the value with its keys sorted", async () => {
  const sorted = createHash("sha256").update('{"a":[1,"x"],"b":null}').digest("hex");
  expect(await fingerprint({ b: null, c: undefined, a: [1, "x"] })).toBe(sorted);
});

const LONG_TEXT = `${"a".repeat(8190)}😀"\ud800\n`.repeat(50);
const BYTES = Uint8Array.from({ length: 200_000 }, (_, at) => at);
const LIST = Array.from({ length: 10_000 }, (_, id) => ({ id }));

test.for([
  ["a text", LONG_TEXT, JSON.stringify(LONG_TEXT)],
  ["bytes", BYTES, `Bytes(${BYTES.join(",")})`],
  ["a list", LIST, JSON.stringify(LIST)],
] as const)("the fingerprint of %s of any length is made in steps", async ([, value, text]) => {
  expect(await fingerprint(value)).toBe(createHash("sha256").update(text).digest("hex"));
  const steps = fingerprintInSteps(value);
  for (let count = 0; count < 20; count++) expect(steps.next()).toEqual({ done: false, value: undefined });
});

test("fields are sorted as they are written, and equal keys of a Map by their values", async () => {
  const value = [
    { a: 1, "a b": 2, "a\n": 3 },
    new Map<unknown, number>([
      [{}, 2],
      [{}, 1],
      [12, 0],
      [1, 0],
    ]),
  ];
  const text = '[{"a b":2,"a":1,"a\\n":3},{12:0,1:0,{}:1,{}:2}]';
  expect(await fingerprint(value)).toBe(createHash("sha256").update(text).digest("hex"));
});

test("values that differ have different fingerprints", async () => {
  const values = [
    ...[
      1,
      "1",
      1n,
      [1],
      [[1]],
      [1, 2],
      ["1,2"],
      null,
      "null",
      undefined,
      NaN,
      [],
      {},
      { a: {} },
      { a: null },
    ],
    ...[new Date(1), new Date(2), Uint8Array.of(1), Uint8Array.of(2), new Map([[1, 2]]), new Set([3])],
  ];
  expect(new Set(await Promise.all(values.map(fingerprint))).size).toBe(values.length);
  await expect(fingerprint({ later: Promise.resolve() })).rejects.toThrow("cannot be compared");
});
