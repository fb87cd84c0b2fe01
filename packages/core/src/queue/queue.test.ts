import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { allow, createRunner, type Store, toolCallGuard } from "../index.js";
import { call, checking, context, counting, tally, times } from "../testing/calls.js";
import {
  type Fault,
  faultyStore,
  never,
  REPLY_HANGS,
  REPLY_LOST,
  REQUEST_LOST,
  sleep,
} from "../testing/stores.js";
import { enqueue, MOST_WAITING, updateStore } from "./update-store.js";

// The clock is simulated, so the times below count round trips and do not depend on the machine.
beforeEach(() => {
  vi.useFakeTimers();
  let seed = 1;
  vi.spyOn(Math, "random").mockImplementation(() => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function finish<T>(work: Promise<T>): Promise<{ value: T; ms: number }> {
  const started = Date.now();
  let ms: number | undefined;
  const ended = work.finally(() => {
    ms = Date.now() - started;
  });
  while (ms === undefined) await vi.advanceTimersByTimeAsync(5);
  return { value: await ended, ms };
}

test("200 calls on one budget and a 10 ms store take a few round trips, and exactly the limit pass", async () => {
  const slow = faultyStore(10);
  const { check } = checking([counting(150)], slow.store);
  const { value, ms } = await finish(times(200, () => check()));
  expect(tally(value)).toEqual({ allow: 150, violation: 50 });
  expect(await slow.count()).toBe(150);
  expect(ms).toBeLessThan(100);
});

test("runners that share the store stay exact", async () => {
  const slow = faultyStore(10);
  const runners = [1, 2, 3, 4].map(() => checking([counting(83)], slow.store));
  const { value } = await finish(times(100, (at) => sleep(at).then(() => runners[at % 4]?.check())));
  expect(tally(value)).toEqual({ allow: 83, violation: 17 });
  expect(await slow.count()).toBe(83);
});

const LANDS_LATE: Fault = (make) => sleep(3000).then(make);

test.each(Object.entries({ REQUEST_LOST, REPLY_LOST, REPLY_HANGS, LANDS_LATE }))(
  "a batch's write that fails (%s) blocks nobody and counts each call once",
  async (_, fault) => {
    const slow = faultyStore(10);
    slow.faults.push(undefined, fault);
    const { check } = checking([counting(1e6)], slow.store);
    const { value } = await finish(times(100, () => check()));
    await vi.runAllTimersAsync();
    expect(tally(value)).toEqual({ allow: 100 });
    expect(await slow.count()).toBe(100);
    expect(slow.uses).toBeLessThan(100 + 20);
  },
);

test("a rival's write of the same value is not taken for a write that was lost", async () => {
  const slow = faultyStore(10);
  slow.faults.push(undefined, async (make, writes) => {
    await slow.memory.compareAndSet(writes.filter(({ key }) => key === "count"));
    return REQUEST_LOST(make, writes);
  });
  const { check } = checking([counting(10)], slow.store);
  expect(tally((await finish(times(10, () => check()))).value)).toEqual({ allow: 1, violation: 9 });
});

test("a store that goes down blocks the whole queue quickly, and serves again when it is back", async () => {
  const slow = faultyStore(10);
  const { check } = checking([counting(1e6)], slow.store);
  sleep(18).then(() => Object.assign(slow, { isDown: true }));
  const { value, ms } = await finish(times(100, () => check()));
  expect(tally(value)).toEqual({ allow: 1, failure: 99 });
  expect(ms).toBeLessThan(500);
  slow.isDown = false;
  expect((await finish(check())).value.action).toBe("allow");
});

test("a store that limits the size of a transaction gets smaller batches", async () => {
  const { store: inner } = faultyStore();
  const store: Store = {
    get: inner.get,
    compareAndSet: (writes) =>
      writes.length > 25 ? Promise.reject(new Error("big")) : inner.compareAndSet(writes),
  };
  const { check } = checking([counting(1, (userId) => `${userId}`, "own"), counting(1e6)], store);
  const { value } = await finish(times(200, (at) => check({}, { userId: `${at}` })));
  expect(tally(value)).toEqual({ allow: 200 });
});

test("a wait ends at queueTimeoutMs, and only the calls that ran are counted", async () => {
  const slow = faultyStore(200);
  const runner = createRunner({ guards: [counting(1e6)], store: slow.store, queueTimeoutMs: 100 });
  const { value } = await finish(times(5, () => runner.checkToolCall(call)));
  await vi.runAllTimersAsync();
  expect(tally(value)).toEqual({ allow: 1, failure: 4 });
  expect(value[1]).toMatchObject({ reason: expect.stringContaining("queueTimeoutMs") });
  expect(await slow.count()).toBe(1);
});

test("a burst that takes many seconds to serve is not blocked", async () => {
  const { store, count } = faultyStore(500);
  const own = toolCallGuard((given, context) => counting(1e6).toolCall?.(given, { ...context, store }));
  const { check } = checking([own], store);
  const { value, ms } = await finish(times(10, () => check()));
  expect(ms).toBeGreaterThan(10_000);
  expect([tally(value), await count()]).toEqual([{ allow: 10 }, 10]);
});

test("a store whose writes hang blocks the whole queue within a few timeouts", async () => {
  const { check } = checking([counting(1e6)], { get: faultyStore(10).store.get, compareAndSet: never });
  const { value, ms } = await finish(times(1200, () => check()));
  expect(tally(value)).toEqual({ failure: 1200 });
  expect(ms).toBeLessThan(6500);
});

test("a full queue refuses at once", async () => {
  const store: Store = { get: never, compareAndSet: never };
  const join = () => enqueue(store, { keys: ["key"], draft: never });
  for (let at = 0; at < MOST_WAITING; at++) join();
  await expect(join()).rejects.toThrow("already waiting");
});

test("a guard that reads keys it does not write is batched too", async () => {
  const slow = faultyStore(10);
  const planned = toolCallGuard(async (_, { store, userId }) => {
    const [[banned], [expected]] = [await store.get([`ban:${userId}`]), await store.get(["count"])];
    return banned ?? allow({ writes: [{ key: "count", expected, value: `${Number(expected ?? 0) + 1}` }] });
  });
  const { check } = checking([planned], slow.store);
  const { ms } = await finish(times(100, (at) => check({}, { userId: `${at}` })));
  expect(await slow.count()).toBe(100);
  expect(ms).toBeLessThan(200);
});

test("a guard that reads past its context's store stays exact", async () => {
  const { store, count } = faultyStore();
  const own = toolCallGuard((given, context) => counting(15).toolCall?.(given, { ...context, store }));
  const { check } = checking([own], store);
  expect(tally((await finish(times(20, () => check()))).value)).toEqual({ allow: 15, violation: 5 });
  expect(await count()).toBe(15);
});

test("a guard that hangs or throws on one call fails that call alone", async () => {
  const { store, count } = faultyStore(10);
  const asked = new Set<string>();
  const moody = toolCallGuard(
    async (given, context) => {
      if (asked.has(given.id) && given.id === "3") throw new Error("no");
      if (asked.has(given.id) && given.id === "5") await never();
      asked.add(given.id);
      return counting(100).toolCall?.(given, context);
    },
    { timeoutMs: 100 },
  );
  const { check } = checking([moody], store);
  const { value } = await finish(times(10, (at) => check({ id: `${at}` })));
  expect(tally(value)).toEqual({ allow: 8, failure: 2 });
  expect(await count()).toBe(8);
});

test("calls that share one signal add one listener, and an abort ends their waits", async () => {
  const controller = new AbortController();
  const listen = vi.spyOn(controller.signal, "addEventListener");
  const slow = faultyStore();
  slow.faults.push(never);
  const { check } = checking([counting(100)], slow.store);
  const checks = times(20, () =>
    check({}, { ...context, signal: controller.signal }).catch((error) => error),
  );
  await vi.advanceTimersByTimeAsync(10);
  const removed = vi.spyOn(controller.signal, "removeEventListener");
  controller.abort("stop");
  expect(await checks).toEqual(Array(20).fill("stop"));
  expect(removed).toHaveBeenCalledOnce();
  expect(listen.mock.calls.length).toBeLessThan(4);
});

test("changes to overlapping sets of keys are all made, once", async () => {
  const { store, memory } = faultyStore(10);
  const SETS = [["a"], ["b"], ["c"], ["a", "b"], ["b", "c"]];
  const add = (keys: string[]) =>
    updateStore(store, {
      async draft(view) {
        const held = await view.get(keys);
        const writes = keys.map((key, at) => ({
          key,
          expected: held[at],
          value: `${Number(held[at] ?? 0) + 1}`,
        }));
        return { writes, result: undefined };
      },
    });
  const { ms } = await finish(times(150, (at) => sleep(at).then(() => add(SETS[at % 5] ?? []))));
  expect(await memory.get(["a", "b", "c"])).toEqual(["60", "90", "60"]);
  expect(ms).toBeLessThan(350);
});

test("a runner with a backlog and slow guards is not starved by a rival's quick batches", async () => {
  const { store } = faultyStore(10);
  const slowly = toolCallGuard((given, context) =>
    sleep(2).then(() => counting(1e6).toolCall?.(given, context)),
  );
  const [quick, slow] = [checking([counting(1e6)], store), checking([slowly], store)];
  const steady = times(600, (at) => sleep(5 * at).then(() => quick.check()));
  await vi.advanceTimersByTimeAsync(100);
  const { value, ms } = await finish(times(30, () => slow.check()));
  await finish(steady);
  expect(tally(value)).toEqual({ allow: 30 });
  expect(ms).toBeLessThan(2500);
});
