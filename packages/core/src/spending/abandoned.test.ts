import { expect, test, vi } from "vitest";
import { type AuditEvent, allow, createRunner, type Guard } from "../index.js";
import { asking, call, context, tally, times } from "../testing/calls.js";
import { type Fault, faultyStore, never, REPLY_HANGS, REPLY_LOST, REQUEST_LOST } from "../testing/stores.js";

/** A budget of one call, written as a stranger would write it. */
const once: Guard = {
  contractVersion: 1,
  name: "once",
  async toolCall(_, { store }) {
    const [expected] = await store.get(["count"]);
    return Number(expected ?? 0) > 0
      ? "used up"
      : allow({ writes: [{ key: "count", expected, value: "1" }], receipt: 1 });
  },
  async giveBack(cost, { store }) {
    const [expected] = await store.get(["count"]);
    return [{ key: "count", expected, value: `${Number(expected) - Number(cost)}` }];
  },
};

async function approved(guards = [once, asking()], giveBackWithinMs?: number) {
  const faulty = faultyStore();
  const events: AuditEvent[] = [];
  const options = { guards, store: faulty.store, storeTimeoutMs: 50, giveBackWithinMs };
  const runner = createRunner({ ...options, onAudit: (event) => events.push(event) });
  const check = (signal?: AbortSignal) => runner.checkToolCall(call, { ...context, signal });
  const held = await check();
  await runner.approve(held.action === "confirm" ? held.request.id : "", { by: "ada" }, context);
  /** Spoils the next write, and takes the store down with it. */
  const outage = (fault: Fault) =>
    faulty.faults.push((make, writes) => {
      faulty.isDown = true;
      return fault(make, writes);
    });
  return { faulty, events, runner, check, outage, other: createRunner(options) };
}

test.each(Object.entries({ REPLY_LOST, REPLY_HANGS }))(
  "a write that was made (%s) lets the call run",
  async (_, fault) => {
    const { faulty, check } = await approved([asking()]);
    faulty.faults.push(fault);
    expect((await check()).action).toBe("allow");
    expect(await check()).toMatchObject({ action: "block", refused: true });
  },
);

test("a write that timed out is cancelled, so it cannot spend the approval later", async () => {
  const { faulty, check } = await approved();
  let late = async () => true;
  faulty.faults.push((make) => {
    late = make;
    return never();
  });
  expect(await check()).toMatchObject({ code: "failure", reason: "the store timed out after 50 ms" });
  expect(await late()).toBe(false);
  expect((await check()).action).toBe("allow");
});

test.each(Object.entries({ REQUEST_LOST, REPLY_LOST }))(
  "if the store stays down (%s) the block says so, and a later check runs the call once",
  async (_, fault) => {
    const { faulty, check, outage } = await approved();
    outage(fault);
    expect(await check()).toMatchObject({ code: "failure", reason: expect.stringContaining("may be spent") });
    faulty.isDown = false;
    expect(tally(await times(5, () => check())).allow).toBe(1);
    expect((await check()).action).toBe("block");
    expect(await faulty.count()).toBe(1);
  },
);

test("an approval that another process has spent meanwhile is not restored", async () => {
  const { faulty, check, outage, other } = await approved([asking()]);
  outage(REQUEST_LOST);
  await check();
  faulty.isDown = false;
  expect((await other.checkToolCall(call, context)).action).toBe("allow");
  expect(await check()).toMatchObject({ action: "block", refused: true });
});

test("a budget that the caller has given back is not given back again with the approval", async () => {
  const { faulty, check, outage, runner } = await approved(undefined, 60_000);
  outage(REPLY_LOST);
  await check();
  faulty.isDown = false;
  expect(await runner.giveBack(call, context)).toBe(true);
  expect((await check()).action).toBe("allow");
  expect(await faulty.count()).toBe(1);
});

test("an abort while the write is on its way gives everything back, for any process", async () => {
  const { faulty, events, check, other } = await approved();
  const controller = new AbortController();
  faulty.faults.push((make) => {
    controller.abort("stop");
    return make();
  });
  await expect(check(controller.signal)).rejects.toBe("stop");
  await vi.waitFor(() =>
    expect(events.at(-1)).toMatchObject({ type: "giveBack", tool: "refund", guard: "once" }),
  );
  expect((await other.checkToolCall(call, context)).action).toBe("allow");
  expect(await faulty.count()).toBe(1);
});
