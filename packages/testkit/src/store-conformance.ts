import type { MaybePromise, Store, StoreWrite } from "@baluster/core";
import type { RegisterTest } from "./subject.js";

/** Gives a key that no other test, or run, uses. */
type Key = (name: string) => string;

function same(actual: unknown, expected: unknown, what: string): void {
  const shown = (value: unknown) =>
    JSON.stringify(value, (_, item: unknown) => (item === undefined ? { missing: true } : item));
  const [got, wanted] = [shown(actual), shown(expected)];
  if (got !== wanted) throw new Error(`${what}: expected ${wanted.slice(0, 300)}, got ${got.slice(0, 300)}`);
}

const create = (key: string, value: string, ttlMs?: number): StoreWrite => ({
  key,
  expected: undefined,
  value,
  ttlMs,
});
const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

// Texts that a careless encoding, collation or query would take for one another.
const AWKWARD = [
  ...["", " ", "a", "A", "a ", "a\0", "a\r\n", "1", "1.0", "null", "'", '"', "\\", "*", "%", "__proto__"],
  ...["{", "}", "{}", "{a}", "{b}", "\u00e9", "e\u0301", "😀", "\ud83d", "\ude00", "\ufffd", "\ufffdd83d"],
];

const CHECKS: Record<string, (store: Store, key: Key) => Promise<void>> = {
  async "reads keys in order"(store, key) {
    const [a, b, c] = [key("a"), key("b"), key("c")];
    same(await store.compareAndSet([create(a, "1"), create(c, "3")]), true, "writing new keys");
    same(await store.get([c, b, a, c]), ["3", undefined, "1", "3"], "reading them");
    same([await store.get([]), await store.compareAndSet([])], [[], true], "using no keys");
  },

  async "writes only over what is expected"(store, key) {
    const set = (expected?: string, value?: string) =>
      store.compareAndSet([{ key: key("a"), expected, value }]);
    same(await set("", "1"), false, "expecting an empty text where there is none");
    same(await set(undefined, ""), true, "creating");
    same(await set(undefined, "1"), false, "creating again");
    same(await set("", "1"), true, "replacing");
    same(await set("2", undefined), false, "deleting another value");
    same(await set("1", undefined), true, "deleting");
    same(await store.get([key("a")]), [undefined], "reading after the deletion");
  },

  async "makes all writes or none"(store, key) {
    const [a, b, c] = [key("a"), key("b"), key("c")];
    await store.compareAndSet([create(b, "old")]);
    same(
      await store.compareAndSet([a, b, c].map((one) => create(one, "new"))),
      false,
      "a write that conflicts",
    );
    same(await store.get([a, b, c]), [undefined, "old", undefined], "what it left");
  },

  async "lets one of many racing writes win"(store, key) {
    const racers = Array.from({ length: 50 }, (_, at) => `${at}`);
    const race = (racer: string) =>
      store.compareAndSet([create(key(racer), racer), create(key("prize"), racer)]);
    const won = await Promise.all(racers.map(race));
    const winners = racers.filter((_, at) => won[at]);
    same(winners.length, 1, "the number of winners");
    const held = await store.get([...racers, "prize"].map(key));
    same(held.filter(Boolean), [...winners, ...winners], "what the race left");
  },

  async "reads several keys at one moment"(store, key) {
    const keys = [key("a"), key("b")];
    for (let round = 0; round < 20; round++) {
      const expected = round === 0 ? undefined : `${round - 1}`;
      const writes = keys.map((one) => ({ key: one, expected, value: `${round}` }));
      const [[a, b]] = await Promise.all([store.get(keys), store.compareAndSet(writes)]);
      same(a, b, "two keys that are written together");
    }
  },

  async "keeps any key and value exactly"(store, key) {
    const keys = [...AWKWARD, "long"].map(key);
    const values = [...AWKWARD, "é".repeat(200_000)];
    const writes = keys.map((one, at) => create(one, values[at] ?? ""));
    same(await store.compareAndSet(writes), true, "writing");
    same(await store.get(keys), values, "reading");
    const remove = (of: string, expected: string) =>
      store.compareAndSet([{ key: key(of), expected, value: undefined }]);
    same([await remove("a", "A"), await remove("\ud83d", "\ude00")], [false, false], "expecting a like text");
    same(await remove("\ud83d", "\ud83d"), true, "expecting the same text");
  },

  async "expires a record, by its latest lifetime"(store, key) {
    const lifetimes = { brief: 50.5, past: 0, long: 60_000, vast: 1e300, endless: Infinity, none: undefined };
    const keys = Object.keys(lifetimes).map(key);
    await store.compareAndSet(
      Object.entries(lifetimes).map(([name, ttlMs]) => create(key(name), "1", ttlMs)),
    );
    await store.compareAndSet([create(key("cut"), "1")]);
    await store.compareAndSet([{ key: key("cut"), expected: "1", value: "2", ttlMs: 50 }]);
    await store.compareAndSet([create(key("kept"), "1", 200)]);
    // On a busy machine the first value may be gone already.
    const renewed = await store.compareAndSet([{ key: key("kept"), expected: "1", value: "2" }]);
    await pause(250);
    same(await store.get(keys), [undefined, undefined, "1", "1", "1", "1"], "reading after 250 ms");
    const later = [undefined, renewed ? "2" : undefined];
    same(await store.get([key("cut"), key("kept")]), later, "reading records that were written twice");
    same(await store.compareAndSet([create(key("brief"), "2")]), true, "creating over an expired record");
  },

  async "lists the live keys under a prefix, if it has keys()"(store, key) {
    if (!store.keys) return;
    const listed = async (prefix: string) => {
      const found = new Set<string>();
      for await (const batch of store.keys?.(prefix) ?? []) for (const one of batch) found.add(one);
      return [...found].sort();
    };
    const names = [...AWKWARD, "?", "_", "[a]", "[", "\\a", "a*"];
    const live = [...names, ...Array.from({ length: 1100 }, (_, at) => `many:${at}`)].map(key).sort();
    await store.compareAndSet(live.map((one) => create(one, "1", 60_000)));
    await store.compareAndSet([create(key("expired"), "1", 1), create(key("deleted"), "1")]);
    await store.compareAndSet([{ key: key("deleted"), expected: "1", value: undefined }]);
    await pause(20);
    for (const name of names) {
      const expected = live.filter((one) => one.startsWith(key(name)));
      same(await listed(key(name)), expected, `listing the prefix ${JSON.stringify(name)}`);
    }
    await store.compareAndSet(live.map((one) => ({ key: one, expected: "1", value: undefined })));
  },
};

/**
 * Registers the tests that every store must pass. They use fresh keys, so the store need not be empty.
 *
 * @example
 * ```ts
 * import { test } from "node:test";
 * import { memoryStore } from "@baluster/core";
 * import { storeConformance } from "@baluster/testkit";
 *
 * storeConformance(test, () => memoryStore());
 * ```
 */
export function storeConformance(test: RegisterTest, makeStore: () => MaybePromise<Store>): void {
  for (const [promise, check] of Object.entries(CHECKS)) {
    test(`the store ${promise}`, async () => {
      const run = crypto.randomUUID();
      await check(await makeStore(), (name) => `conformance:${run}:${name}`);
    });
  }
}
