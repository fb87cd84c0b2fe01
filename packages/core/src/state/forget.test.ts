import { afterEach, expect, test, vi } from "vitest";
import { forget } from "./forget.js";
import { memoryStore } from "./memory-store.js";
import { encodeRecord, storeKey } from "./records.js";
import type { Store } from "./store.js";

afterEach(() => void vi.useRealTimers());

const DAY = 86_400_000;

async function storeWith(keys: readonly string[], record: object = {}) {
  const store = memoryStore();
  await store.compareAndSet(keys.map((key) => ({ key, expected: undefined, value: encodeRecord(record) })));
  return { store, left: async () => (await store.get(keys)).flatMap((value, at) => (value ? at : [])) };
}

test.each([
  [{ userId: "ada" }, [2, 3, 4, 5]],
  [{ conversationId: "1" }, [1, 4, 5]],
  [{ userId: "ada", conversationId: "1" }, [1, 2, 3, 4, 5]],
  [{ userId: 'ada","1' }, [0, 1, 2, 3, 4]],
])("%j reaches its own records only", async (target, expected) => {
  const owners = [
    ["ada", "1"],
    ["ada", "2"],
    ["adam", "1"],
    [undefined, "1"],
    ["1", "ada"],
    ['ada","1', "3"],
  ];
  const { store, left } = await storeWith(owners.map((ids) => storeKey("pii-token", ...ids, "ada")));
  expect(await forget(store, target)).toEqual({ "pii-token": owners.length - expected.length });
  expect(await left()).toEqual(expected);
});

test("budgets, counters and unknown kinds stay, and personal kinds go", async () => {
  const kept = [
    storeKey("budget", "toolBudget", "user", "ada", "refund", undefined, undefined),
    storeKey("pii-counter", "ada", "1", "EMAIL_ADDRESS"),
    storeKey("once", "ada", "voucher"),
    'not a key "ada"',
  ];
  const kinds = ["verdict", "blocked-turn", "refusal", "reasoning", "mcp-round", "receipt", "personal-note"];
  const erased = [
    ...kinds.map((kind) => storeKey(kind, "ada", "1", "x")),
    storeKey("flow-shadow", "toolFlow", "ada", "1"),
  ];
  const { store, left } = await storeWith([...kept, ...erased]);
  expect(Object.keys(await forget(store, { userId: "ada" }))).toEqual([...kinds, "flow-shadow"]);
  expect(await left()).toEqual([0, 1, 2, 3]);
});

test("a rejected request loses its people and words, and is kept for as long as it would have been", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: 0 });
  const key = storeKey("approval", "ada", "1", "hash");
  const closed = { state: "rejected", nonce: "n", askers: ["g"], expiresAt: DAY };
  const { store } = await storeWith([key], { ...closed, by: "grace", reason: "fraud", tool: "refund" });
  await forget(store, { userId: "ada" });
  vi.setSystemTime(31 * DAY - 1);
  expect(await store.get([key])).toEqual([encodeRecord(closed)]);
  vi.setSystemTime(31 * DAY);
  expect(await store.get([key])).toEqual([undefined]);
});

test("an approval that is spent while it is being erased stays spent", async () => {
  const key = storeKey("approval", "ada", "1", "hash");
  const [approved, spent] = ["approved", "spent"].map((state) => ({ state, expiresAt: Date.now() }));
  const { store } = await storeWith([key, storeKey("verdict", "ada", "1", "hash")], approved);
  const racing: Store = {
    ...store,
    async compareAndSet(writes) {
      await store.compareAndSet([{ key, expected: encodeRecord(approved!), value: encodeRecord(spent!) }]);
      return store.compareAndSet(writes);
    },
  };
  expect(await forget(racing, { userId: "ada" })).toEqual({ verdict: 1 });
  expect(await store.get([key])).toEqual([encodeRecord(spent!)]);
});

test("a pause is left matching no call", async () => {
  const key = storeKey("pause", "ada", "1", "call-1");
  const { store } = await storeWith([key], { requestId: "id", call: "hash" });
  await forget(store, { conversationId: "1" });
  expect(await store.get([key])).toEqual([encodeRecord({ requestId: "", call: "" })]);
});

test("a missing id, or a store that cannot list its keys, is an error that says what is needed", async () => {
  const { get, compareAndSet } = memoryStore();
  await expect(forget(memoryStore(), {})).rejects.toThrow("needs a userId, a conversationId or both");
  await expect(forget(memoryStore(), { userId: "", conversationId: "1" })).rejects.toThrow("not empty");
  await expect(forget({ get, compareAndSet }, { userId: "ada" })).rejects.toThrow("keys(prefix)");
});
