import { createRunner, memoryStore } from "@baluster/core";
import { toolConfirmation } from "@baluster/tool-confirmation";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { toolBudget } from "./index.js";
import { budgeted, context, REFUNDS, refund } from "./testing/refunds.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());
const pass = (ms: number) => vi.setSystemTime(Date.now() + ms);

async function overBudget() {
  const { runner, each } = budgeted({ onExceed: "confirm", windowMs: 1000 });
  const call = refund(50);
  const check = (): Promise<any> => runner.checkToolCall(call, context);
  await each(60);
  return { runner, each, check, request: (await check()).request };
}

test("an approved overrun runs once, and counts", async () => {
  const { runner, each, check, request } = await overBudget();
  expect(request.reason).toContain("past its budget of 100");
  await runner.approve(request.id, {}, context);
  expect([(await check()).action, (await check()).action]).toEqual(["allow", "block"]);
  expect(await each(1)).toEqual(["confirm"]);
});

test("a rejected overrun stays rejected when the budget has room again", async () => {
  const { runner, each, check, request } = await overBudget();
  await runner.reject(request.id, {}, context);
  pass(1000);
  expect((await check()).reason).toContain("rejected");
  expect(await each(100)).toEqual(["allow"]);
});

test("a pending call that comes to fit runs, and cannot be approved to run again", async () => {
  const { runner, check, request } = await overBudget();
  pass(1000);
  expect((await check()).action).toBe("allow");
  await expect(runner.approve(request.id, {}, context)).rejects.toThrow("already spent");
});

test("ask answers inline", async () => {
  const ask = vi.fn(({ args }: any) => args.amount < 50);
  const { each } = budgeted({ onExceed: "confirm", ask });
  expect(await each(100, 50, 49)).toEqual(["allow", "block", "allow"]);
  expect(ask).toHaveBeenCalledTimes(2);
});

test("a soft and a hard budget need no names, and count each call once", async () => {
  const store = memoryStore();
  // Time passes between the two guards' reads, as it does on a network.
  const slow = { ...store, get: (keys: readonly string[]) => store.get(keys).finally(() => pass(1)) };
  const guards = [
    toolBudget({ tools: { refund: { sum: { amount: 50 } } }, windowMs: 1e6, onExceed: "confirm" }),
    toolBudget({ tools: REFUNDS, windowMs: 1e6 }),
  ];
  const runner = createRunner({ guards, store: slow });
  const check = async (amount: number) => (await runner.checkToolCall(refund(amount), context)).action;
  expect(await Promise.all([check(20), check(20), check(10)])).toEqual(["allow", "allow", "allow"]);
  expect([await check(50), await check(51)]).toEqual(["confirm", "block"]);
});

test("an approval is kept while the budget blocks, and a pending call holds no budget", async () => {
  const large = toolConfirmation({ tools: { refund: (args) => Number(args.amount) > 50 } });
  const { runner, each } = budgeted({ windowMs: 1000 }, large);
  const call = refund(90);
  const pending: any = await runner.checkToolCall(call, context);
  expect(await each(50, 90)).toEqual(["allow", "block"]);
  await runner.approve(pending.request.id, {}, context);
  expect(await runner.checkToolCall(call, context)).toMatchObject({ action: "block", guard: "toolBudget" });
  pass(1000);
  expect((await runner.checkToolCall(call, context)).action).toBe("allow");
});

test("approving two large refunds does not approve the overrun that they make together", async () => {
  const { runner } = budgeted({ onExceed: "confirm" }, toolConfirmation({ tools: ["refund"] }));
  const calls = [refund(90), refund(90)];
  const checkAll = (): Promise<any[]> =>
    Promise.all(calls.map((call) => runner.checkToolCall(call, context)));
  for (const { request } of await checkAll()) await runner.approve(request.id, {}, context);
  expect((await checkAll()).map(({ action, request }) => request?.reason ?? action).sort()).toEqual([
    "allow",
    expect.stringContaining("past its budget of 100"),
  ]);
});

test("a clerk's yes does not stand in for the manager who decides on overruns", async () => {
  const manager = vi.fn(() => false);
  const clerk = toolConfirmation({ tools: ["refund"], ask: () => true });
  const { runner } = budgeted({ onExceed: "confirm", ask: manager }, clerk);
  const results = await Promise.all([90, 90].map((amount) => runner.checkToolCall(refund(amount), context)));
  expect(results.map(({ action }) => action).sort()).toEqual(["allow", "block"]);
  expect(manager).toHaveBeenCalledOnce();
});
