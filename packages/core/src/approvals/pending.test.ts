import { expect, onTestFinished, test, vi } from "vitest";
import { createRunner, memoryStore } from "../index.js";
import { asking, call, checking, context } from "../testing/calls.js";

const idsOf = (requests: { id: string }[]) => requests.map(({ id }) => id);

test("lists a request with what an answer needs, and no argument", async () => {
  const { runner, check } = checking([asking()]);
  const { request } = await check();
  expect(await runner.pending(context)).toEqual([
    {
      id: request.id,
      guard: "asking",
      guards: ["asking"],
      tool: "refund",
      toolCallId: call.id,
      ...context,
      requestedAt: expect.any(Number),
      expiresAt: request.expiresAt,
    },
  ]);
});

test("another process can approve a request from the list alone", async () => {
  const store = memoryStore();
  const { check } = checking([asking()], store);
  await check();
  const reviewer = createRunner({ guards: [], store });
  const [request] = await reviewer.pending({}, { everyone: true });
  await reviewer.approve(request!.id, { by: "ada" }, request);
  expect((await check()).action).toBe("allow");
});

test("leaves out answered, spent and expired requests, and lists the oldest first", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { runner, check, approve } = checking([asking({ expiresInMs: 1000 })]);
  await check({ id: "expired" });
  vi.advanceTimersByTime(600);
  await approve({ id: "approved" });
  await approve({ id: "spent" });
  await check({ id: "spent" });
  await runner.reject((await check({ id: "rejected" })).request.id, {}, context);
  for (const id of ["z", "a", "m"]) {
    vi.advanceTimersByTime(200);
    await check({ id });
  }
  expect((await runner.pending(context)).map(({ toolCallId }) => toolCallId)).toEqual(["z", "a", "m"]);
});

test("shows another user's requests only when asked for everyone's", async () => {
  const { runner, check } = checking([asking()]);
  const ask = async (who: object) => (await check({}, who)).request.id as string;
  const here = await ask(context);
  const elsewhere = await ask({ userId: "u", conversationId: "d" });
  const stranger = await ask({ userId: "u2", conversationId: "c" });
  const anonymous = await ask({ conversationId: "c" });
  const listed = async (who: object, options?: object) => idsOf(await runner.pending(who, options)).sort();

  expect(await listed(context)).toEqual([here]);
  expect(await listed({ userId: "u" })).toEqual([here, elsewhere].sort());
  expect(await listed({ conversationId: "c" })).toEqual([anonymous]);
  expect(await listed({})).toEqual([]);
  expect(await listed({ conversationId: "c" }, { everyone: true })).toEqual(
    [here, stranger, anonymous].sort(),
  );
  expect(await listed({}, { everyone: true })).toHaveLength(4);
});

test("lists a request that core 0.1 stored", async () => {
  const store = memoryStore();
  const expiresAt = Date.now() + 60_000;
  const value = JSON.stringify({
    v: 1,
    state: "pending",
    nonce: "0a1b2c3d",
    askers: ["asking#2"],
    expiresAt,
  });
  await store.compareAndSet([{ key: 'approval:["u","c","abc"]', expected: undefined, value }]);
  expect(await createRunner({ guards: [], store }).pending(context)).toEqual([
    { id: "abc-0a1b2c3d", guard: "asking", guards: ["asking"], ...context, expiresAt },
  ]);
});

test("tells a store of two methods what it lacks, and keeps checking with it", async () => {
  const { get, compareAndSet } = memoryStore();
  const { runner, check } = checking([asking()], { get, compareAndSet });
  expect((await check()).action).toBe("confirm");
  await expect(runner.pending(context)).rejects.toThrow("add the method keys(prefix)");
});
