import { createRunner, memoryStore, type Store } from "../../packages/core/dist/index.js";
import { redisStore } from "../../packages/redis/dist/index.js";
import { CLIENT_NAMES, CLIENTS } from "../../packages/redis/src/testing/clients.ts";
import { HOW_TO_GET_REDIS, hasRedis, startRedis } from "../../packages/redis/src/testing/server.ts";
import { toolBudget } from "../../packages/tool-budget/dist/index.js";
import { race } from "./measure.ts";

const AT_ONCE = 50;

const LOADS = {
  "one call at a time": ["chat"],
  [`${AT_ONCE} at once, a budget each`]: Array.from({ length: AT_ONCE }, (_, at) => `chat-${at}`),
  [`${AT_ONCE} at once on one budget`]: Array<string>(AT_ONCE).fill("shared"),
};

/** Each check reads and spends a budget of calls and a sum, which is two round trips unless it loses a race. */
function spender(store: Store): (conversationId: string) => Promise<void> {
  const guards = [toolBudget({ tools: { refund: { calls: 1e12, sum: { amount: 1e12 } } } })];
  const runner = createRunner({ guards, store });
  return async (conversationId) => {
    const call = { id: "call-1", name: "refund", args: { amount: 0.1 } };
    const result = await runner.checkToolCall(call, { conversationId });
    if (result.action === "block") throw new Error(`A check in the benchmark was blocked: ${result.reason}`);
  };
}

async function measure(stores: Record<string, Store>) {
  const rows = Object.entries(stores).flatMap(([storeName, store]) => {
    const spend = spender(store);
    return Object.entries(LOADS).map(([load, chats]) => ({
      name: `${storeName}, ${load}`,
      checks: chats.length,
      work: () => Promise.all(chats.map(spend)),
    }));
  });
  const microseconds = await race(Object.fromEntries(rows.map(({ name, work }) => [name, work])), 5);
  return rows.map(({ name, checks }) => ({
    name,
    checksPerSecond: (checks * 1e6) / (microseconds[name] ?? Number.NaN),
  }));
}

/** Budgeted tool calls from one process, in memory and through each client to a redis-server on loopback. */
export async function benchStore(): Promise<{ name: string; checksPerSecond: number }[]> {
  const stores: Record<string, Store> = { memory: memoryStore() };
  if (!hasRedis()) {
    console.warn(`Measuring memory only: ${HOW_TO_GET_REDIS}`);
    return measure(stores);
  }
  const server = await startRedis();
  const closers: (() => void)[] = [];
  try {
    for (const name of CLIENT_NAMES) {
      const { client, close } = await CLIENTS[name](server.port);
      closers.push(close);
      stores[name] = redisStore(client, { prefix: `${name}:` });
    }
    return await measure(stores);
  } finally {
    for (const close of closers) close();
    await server.remove();
  }
}
