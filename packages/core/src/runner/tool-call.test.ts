import { expect, test, vi } from "vitest";
import { allow, createRunner, memoryStore, type Store, toolCallGuard, transform } from "../index.js";
import { asking, call, checking, context, counting, tally, times } from "../testing/calls.js";

/** A store whose first write loses to a rival that sets "count". */
function overtaken(): Store {
  const store = memoryStore();
  return {
    get: store.get,
    async compareAndSet(writes) {
      await store.compareAndSet([{ key: "count", expected: undefined, value: "1" }]);
      return store.compareAndSet(writes);
    },
  };
}

test("an approval and all budgets are spent in one write", async () => {
  const store = memoryStore();
  const { check, approve } = checking([counting(5), asking(), counting(5, () => "other", "other")], store);
  await approve();
  const write = vi.spyOn(store, "compareAndSet");
  expect((await check()).action).toBe("allow");
  const kinds = write.mock.calls.map(([writes]) => writes.map(({ key }) => key.split(":")[0]));
  expect(kinds).toEqual([["count", "other", "approval", "write"]]);
});

test("a lost race asks again only the guards that write", async () => {
  const store = overtaken();
  const rule = vi.fn();
  expect((await checking([toolCallGuard(rule), counting(5)], store).check()).action).toBe("allow");
  expect(await store.get(["count"])).toEqual(["2"]);
  expect(rule).toHaveBeenCalledOnce();
});

test("500 calls that race for any of their keys cost a few reads each", async () => {
  const store = memoryStore();
  const read = vi.spyOn(store, "get");
  const { check } = checking([counting(5, (userId) => `${userId}`, "own"), counting(400)], store);
  const results = await times(500, (at) => check({}, { userId: `user-${at}` }));
  expect(tally(results)).toEqual({ allow: 400, violation: 100 });
  expect(read.mock.calls.length).toBeLessThanOrEqual(500 * 4);
});

test("calls that wait their turn do not each wait out a dead store", async () => {
  const store = memoryStore();
  let writes = 0;
  const dying: Store = {
    get: store.get,
    compareAndSet: (given) => (++writes > 1 ? new Promise(() => {}) : store.compareAndSet(given)),
  };
  vi.useFakeTimers();
  try {
    const { check } = checking([counting(100)], dying);
    const settled = vi.fn(tally);
    times(20, () => check()).then(settled);
    await vi.advanceTimersByTimeAsync(2 * 2000);
    expect(settled).toHaveReturnedWith({ allow: 1, failure: 19 });
  } finally {
    vi.useRealTimers();
  }
});

test("an abort spends nothing", async () => {
  const controller = new AbortController();
  const { runner, check } = checking([counting(1), toolCallGuard(() => controller.abort())]);
  await expect(check({}, { signal: controller.signal })).rejects.toThrow("aborted");
  expect(await runner.store.get(["count"])).toEqual([undefined]);
});

test("a store that fails the write blocks, and its error stays out of the result", async () => {
  const store = { get: memoryStore().get, compareAndSet: () => Promise.reject(new Error("DE02")) };
  const result = await checking([counting(1)], store).check();
  expect(result).toMatchObject({ code: "failure", guard: "counting", reason: "the store is unavailable" });
  expect(JSON.stringify(result)).not.toContain("DE02");
});

test("a write that can never succeed ends in a failure", async () => {
  vi.spyOn(Math, "random").mockReturnValue(0);
  const stale = toolCallGuard(() => allow({ writes: [{ key: "k", expected: "old", value: "new" }] }));
  expect((await checking([stale]).check()).reason).toContain("refused the write");
  vi.restoreAllMocks();
});

test("different guards that write different values to one key fail", async () => {
  const writing = (name: string) =>
    toolCallGuard(() => allow({ writes: [{ key: "k", expected: undefined, value: name }] }), { name });
  expect((await checking([writing("a"), writing("b")]).check()).reason).toContain("a and b write different");
});

test("a rewrite that changes after a lost race does not run", async () => {
  const numbering = toolCallGuard(
    async (given, { store }) => {
      const [expected] = await store.get(["count"]);
      const value = `${Number(expected ?? 0) + 1}`;
      return transform(
        { ...given, args: { number: value } },
        { writes: [{ key: "count", expected, value }] },
      );
    },
    { phase: "rewrite" },
  );
  expect((await checking([numbering], overtaken()).check()).reason).toContain("rewrote the call differently");
});

test("what was checked is what runs, though the caller's object changes meanwhile", async () => {
  const mine = structuredClone(call);
  const result = createRunner({ guards: [counting(1)] }).checkToolCall(mine, context);
  mine.args.amount = 9000;
  expect(await result).toMatchObject({ action: "allow", value: call });
});
