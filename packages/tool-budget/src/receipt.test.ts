import { type AuditEvent, createRunner, type GuardList, memoryStore, type Store } from "@baluster/core";
import { toolConfirmation } from "@baluster/tool-confirmation";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { toolBudget } from "./index.js";
import { context, REFUNDS, refund } from "./testing/refunds.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: 1e12 }));
afterEach(() => void vi.useRealTimers());

const later = (ms: number) => vi.setSystemTime(Date.now() + ms);

function shop(guards: GuardList = [toolBudget({ tools: REFUNDS })], store: Store = memoryStore()) {
  const events: AuditEvent[] = [];
  const runner = createRunner({
    guards,
    store,
    giveBackWithinMs: 60_000,
    onAudit: (event) => events.push(event),
  });
  async function spend(amount: unknown) {
    const call = refund(amount);
    expect((await runner.checkToolCall(call, context)).action).toBe("allow");
    return call;
  }
  async function expectLeft(amount: number) {
    const fits = async (tried: number) => (await runner.previewToolCall(refund(tried), context)).action;
    expect(await fits(amount)).toBe("allow");
    expect(await fits(amount + 0.01)).not.toBe("allow");
  }
  return { runner, events, spend, expectLeft };
}

test("a tool that fails gives back what it spent, and its retry runs", async () => {
  const { runner, events, expectLeft } = shop();
  const statuses = [503, 200];
  const tool = runner.wrapTool("refund", async (_: { amount: number }, context) => {
    if (statuses.shift() === 200) return "done";
    await runner.giveBack({ id: `${context.toolCallId}`, name: "refund" }, context);
    throw new Error("503");
  });
  await expect(tool({ amount: 90 }, { ...context, toolCallId: "1" })).rejects.toThrow("503");
  expect(await tool({ amount: 90 }, { ...context, toolCallId: "1" })).toBe("done");
  await expectLeft(10);
  expect(events.filter(({ type }) => type === "giveBack")).toMatchObject([
    { tool: "refund", toolCallId: "1", guard: "toolBudget", ...context },
  ]);
});

test("of many that give one call back, from runners that share a store, one succeeds", async () => {
  const store = memoryStore();
  const [one, other] = [shop(undefined, store), shop(undefined, store)];
  await one.spend(50);
  const call = await one.spend("30.5");
  const tries = Array.from({ length: 20 }, (_, at) => (at % 2 ? one : other).runner.giveBack(call, context));
  expect((await Promise.all(tries)).filter(Boolean)).toHaveLength(1);
  await other.expectLeft(50);
});

test("nothing comes back for another user, tool or id, a blocked or previewed call, or an old one", async () => {
  const { runner, spend, expectLeft } = shop();
  const call = await spend(60);
  const [blocked, previewed] = [refund(60), refund(10)];
  await runner.checkToolCall(blocked, context);
  await runner.previewToolCall(previewed, context);
  expect(await runner.giveBack(call, { ...context, userId: "other" })).toBe(false);
  for (const other of [{ ...call, name: "pay" }, blocked, previewed]) {
    expect(await runner.giveBack(other, context)).toBe(false);
  }
  later(60_000);
  expect(await runner.giveBack(call, context)).toBe(false);
  await expectLeft(40);
});

test("a call that has left its window takes nothing from a later one", async () => {
  const { runner, spend, expectLeft } = shop([toolBudget({ tools: REFUNDS, windowMs: 1000 })]);
  const old = await spend(90);
  later(1000);
  await spend(80);
  await runner.giveBack(old, context);
  await expectLeft(20);
});

test("merged entries give back exactly each call's amount", async () => {
  const { runner, spend, expectLeft } = shop([toolBudget({ tools: REFUNDS, windowMs: 10_000 })]);
  const calls = [];
  for (let at = 0; at < 300; at++) {
    calls.push(await spend(at % 2 ? 0.1 : 0.3));
    later(at % 3 ? 7 : 0);
  }
  await Promise.all(calls.filter((_, at) => at % 2 === 0).map((call) => runner.giveBack(call, context)));
  await expectLeft(85);
});

test("a soft and a hard budget that share a count give back once", async () => {
  const { runner, spend, expectLeft } = shop([
    toolBudget({ tools: REFUNDS, onExceed: "confirm" }),
    toolBudget({ tools: { refund: { calls: 2, sum: { amount: 500 } } } }),
  ]);
  await spend(50);
  await runner.giveBack(await spend(40), context);
  await expectLeft(50);
});

test("the approval stays spent, and a retry under a new id asks again", async () => {
  const { runner } = shop([toolBudget({ tools: REFUNDS }), toolConfirmation({ tools: ["refund"] })]);
  const call = refund(90);
  const held = await runner.checkToolCall(call, context);
  await runner.approve(held.action === "confirm" ? held.request.id : "", {}, context);
  expect((await runner.checkToolCall(call, context)).action).toBe("allow");
  expect(await runner.giveBack(call, context)).toBe(true);
  expect(await runner.checkToolCall(call, context)).toMatchObject({ action: "block", refused: true });
  expect((await runner.checkToolCall(refund(90), context)).action).toBe("confirm");
});

test("a fired signal does not stop it, and a lost reply does not double it", async () => {
  const memory = memoryStore();
  const write = vi.fn(memory.compareAndSet);
  const { runner, spend, expectLeft } = shop(undefined, { get: memory.get, compareAndSet: write });
  await spend(50);
  const call = await spend(30);
  write.mockImplementationOnce((writes) => memory.compareAndSet(writes).then(() => Promise.reject("reset")));
  expect(await runner.giveBack(call, { ...context, signal: AbortSignal.abort() })).toBe(true);
  await expectLeft(50);
});

test("a runner without the guard changes nothing, and says why", async () => {
  const store = memoryStore();
  const { runner, spend } = shop(undefined, store);
  const call = await spend(50);
  await expect(shop([], store).runner.giveBack(call, context)).rejects.toThrow("no such guard");
  expect(await runner.giveBack(call, context)).toBe(true);
});

test("without the option no receipt is stored, and giveBack names it", async () => {
  const store = memoryStore();
  const runner = createRunner({ store, guards: [toolBudget({ tools: REFUNDS })] });
  const call = refund(50);
  await runner.checkToolCall(call, context);
  expect(store.size).toBe(1);
  await expect(runner.giveBack(call, context)).rejects.toThrow("giveBackWithinMs");
  await expect(shop().runner.giveBack({ id: "", name: "refund" }, context)).rejects.toThrow("{ id, name }");
});
