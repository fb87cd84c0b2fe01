import { memoryStore, type Store, type StoreWrite } from "@baluster/core";
import { describe, expect, test } from "vitest";
import { storeConformance } from "./index.js";

describe("memoryStore", () => storeConformance(test, memoryStore));
describe("a store without keys()", () =>
  storeConformance(test, () => ({ ...memoryStore(), keys: undefined })));

const rewriting = (change: (write: StoreWrite) => Partial<StoreWrite>) => (store: Store) => ({
  compareAndSet: (writes: readonly StoreWrite[]) =>
    store.compareAndSet(writes.map((write) => ({ ...write, ...change(write) }))),
});

const FAULTS: Record<string, (store: Store) => Partial<Store>> = {
  "reads keys in order": (store) => ({ get: (keys) => store.get(keys.toSorted()) }),
  "writes only over what is expected": rewriting(({ expected }) => ({ expected: expected || undefined })),
  "makes all writes or none": (store) => ({
    compareAndSet: async (writes) =>
      (await Promise.all(writes.map((write) => store.compareAndSet([write])))).every(Boolean),
  }),
  "lets one of many racing writes win": (store) => ({
    async compareAndSet(writes) {
      const held = await store.get(writes.map(({ key }) => key));
      if (writes.some(({ expected }, at) => held[at] !== expected)) return false;
      await store.compareAndSet(writes);
      return true;
    },
  }),
  "reads several keys at one moment": (store) => ({
    async get(keys) {
      const values = [];
      for (const key of keys) values.push(...(await store.get([key])));
      return values;
    },
  }),
  "keeps any key and value exactly": rewriting(({ value }) => ({
    value: value && Buffer.from(value).toString(),
  })),
  "expires a record, by its latest lifetime": rewriting(() => ({ ttlMs: undefined })),
  "lists the live keys under a prefix, if it has keys()": (store) => ({
    keys: (prefix) => store.keys!(prefix.replace(/\*$/, "")),
  }),
};

test.for(Object.keys(FAULTS))("catches a store that breaks: %s", async (promise) => {
  const tests = new Map<string, () => Promise<void>>();
  storeConformance(
    (name, run) => tests.set(name, run),
    () => {
      const store = memoryStore();
      return { ...store, ...FAULTS[promise]!(store) };
    },
  );
  expect(tests.size).toBe(Object.keys(FAULTS).length);
  await expect(tests.get(`the store ${promise}`)!()).rejects.toThrow(/expected .*, got/);
});
