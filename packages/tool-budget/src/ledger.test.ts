import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { charge } from "./ledger.js";
import { budgeted } from "./testing/refunds.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: 1_700_000_000_000 }));
afterEach(() => void vi.useRealTimers());
const pass = (ms: number) => vi.setSystemTime(Date.now() + ms);

test("the window slides: each amount comes back one window after it was spent", async () => {
  const { each } = budgeted({ windowMs: 1000 });
  await each(60);
  pass(999);
  expect(await each(41, 40)).toEqual(["block", "allow"]);
  pass(1);
  expect(await each(61, 60)).toEqual(["block", "allow"]);
});

test("without a window nothing comes back", async () => {
  const { each } = budgeted();
  await each(100);
  pass(1e12);
  expect(await each(1)).toEqual(["block"]);
});

test("a busy ledger stays small, never counts short, and counts at most 1% of a window long", () => {
  const gaps = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 500, maxLength: 500 });
  const property = fc.property(gaps, (pauses) => {
    const times: number[] = [];
    const within = (ms: number) => times.filter((time) => time + ms > Date.now()).length;
    let stored: string | undefined;
    for (const pause of pauses) {
      pass(pause);
      times.push(Date.now());
      const { used, value } = charge(stored, "1", 10_000);
      stored = value;
      expect(Number(used)).toBeGreaterThanOrEqual(within(10_000));
      expect(Number(used)).toBeLessThanOrEqual(within(10_100));
      expect(JSON.parse(value).spent.length).toBeLessThanOrEqual(101);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 5 });
});
