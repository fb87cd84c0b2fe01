import { setTimeout as sleep } from "node:timers/promises";
import { createRunner, memoryStore, type Store } from "../../packages/core/dist/index.js";
import { toolBudget } from "../../packages/tool-budget/dist/index.js";
import { figure, table } from "./measure.ts";

const ROUND_TRIP_MS = 10;
const SECONDS = 3;

const LOADS = [
  { perSecond: 100, runners: 1, windowMs: undefined },
  { perSecond: 1000, runners: 1, windowMs: undefined },
  { perSecond: 5000, runners: 1, windowMs: undefined },
  { perSecond: 1500, runners: 1, windowMs: 60_000 },
  { perSecond: 1500, runners: 4, windowMs: undefined },
  { perSecond: 1500, runners: 8, windowMs: undefined },
];

/** A store in memory with a delay each way, as a network has. */
function slowStore(): Store {
  const memory = memoryStore();
  async function delayed<T>(use: () => Promise<T>): Promise<T> {
    await sleep(ROUND_TRIP_MS / 2);
    return sleep(ROUND_TRIP_MS / 2, await use());
  }
  return {
    get: (keys) => delayed(() => memory.get(keys)),
    compareAndSet: (writes) => delayed(() => memory.compareAndSet(writes)),
  };
}

/** Sends calls at a steady rate, whether or not earlier ones have ended. The budget runs out just before the last. */
async function measure({ perSecond, runners: count, windowMs }: (typeof LOADS)[number]): Promise<string[]> {
  const total = perSecond * SECONDS;
  const limit = total - 10;
  const store = slowStore();
  const guards = [toolBudget({ per: "all", windowMs, tools: { refund: { calls: limit } } })];
  // Runners share nothing but the store, as processes do.
  const runners = Array.from({ length: count }, () => createRunner({ guards, store }));
  const started = performance.now();
  const checks = [];
  for (let at = 0; at < total; at++) {
    const due = started + (1000 * at) / perSecond;
    if (due > performance.now()) await sleep(due - performance.now());
    const check = runners[at % count]?.checkToolCall({ id: `${at}`, name: "refund", args: {} });
    checks.push(Promise.resolve(check).then((result) => ({ result, ms: performance.now() - due })));
  }
  const ended = await Promise.all(checks);
  const seconds = (performance.now() - started) / 1000;
  const passed = ended.filter(({ result }) => result?.action === "allow").length;
  const waits = ended.map(({ ms }) => ms).sort((a, b) => a - b);
  return [
    `${figure(perSecond)} a second, ${count === 1 ? "one runner" : `${count} runners`}${windowMs ? ", sliding window" : ""}`,
    figure(total / seconds),
    figure(waits[total >> 1] ?? Number.NaN),
    figure(waits.at(-1) ?? Number.NaN),
    `${passed} of ${limit}`,
  ];
}

/** Calls on one budget for everyone, on a store that takes 10 ms. */
export async function sharedBudget(): Promise<string> {
  const rows = [];
  for (const load of LOADS) rows.push(await measure(load));
  return table(
    ["Calls offered", "Served per second", "Median ms", "Longest ms", "Passed, of the budget"],
    rows,
  );
}
