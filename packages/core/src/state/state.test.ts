import { createHash } from "node:crypto";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { memoryStore } from "../index.js";
import { decodeRecord, encodeRecord, fingerprint, requireId, storeKey } from "../toolkit.js";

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
