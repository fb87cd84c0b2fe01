// format-1.json is what format 1 stores. Never regenerate it: later releases must still read it.
import { createRunner, memoryStore, type Store } from "@baluster/core";
import { toolBudget } from "@baluster/tool-budget";
import { toolConfirmation } from "@baluster/tool-confirmation";
import { Redis } from "ioredis";
import { expect, onTestFinished, test, vi } from "vitest";
import { redisStore } from "./index.js";
import fixture from "./testing/format-1.json" with { type: "json" };
import { HOST, startRedis } from "./testing/server.js";
import { describeWithRedis } from "./testing/suite.js";

const records = Object.entries(fixture.records);
const context = { userId: "ada", conversationId: "chat-1" };
const FILE = '{"path":"é.txt","inode":12345678901234567891,"flags":[true,null]}';

async function expectToRead(store: Store) {
  vi.useFakeTimers({ toFake: ["Date"], now: fixture.writtenAt + 59_999 });
  onTestFinished(() => void vi.useRealTimers());
  const guards = [
    toolConfirmation({ tools: ["delete"] }),
    toolBudget({ tools: { refund: { sum: { amount: 100 } } } }),
    toolBudget({ tools: { "send_*": { calls: 1 } }, per: "user", windowMs: 60_000 }),
  ];
  const runner = createRunner({ guards, store });
  const check = (name: string, args: unknown, id = "new"): Promise<any> =>
    runner.checkToolCall({ id, name, args }, context);

  await runner.approve(fixture.pendingRequestId, {}, context);
  expect((await check("delete", FILE, "pending")).action).toBe("allow");
  expect((await check("delete", FILE, "approved")).action).toBe("allow");
  expect((await check("delete", FILE, "rejected")).reason).toContain("still needed");
  expect((await check("delete", FILE, "spent")).reason).toContain("already spent");
  expect((await check("refund", { amount: 0.11 })).code).toBe("violation");
  expect((await check("refund", { amount: 0.1 })).action).toBe("allow");
  expect((await check("send_mail", {})).code).toBe("violation");
  vi.setSystemTime(Date.now() + 1);
  expect((await check("send_mail", {})).action).toBe("allow");
}

test("reads approvals and budgets in format 1", async () => {
  const store = memoryStore();
  await store.compareAndSet(records.map(([key, value]) => ({ key, expected: undefined, value })));
  await expectToRead(store);
});

describeWithRedis("format 1 in Redis", () => {
  test("is read from the documented keys", async () => {
    const server = await startRedis();
    onTestFinished(server.remove);
    const client = new Redis(server.port, HOST);
    onTestFinished(() => client.disconnect());
    for (const [key, value] of records) await client.set(`shop:{baluster}:${key}`, value);
    await client.set("shop:{baluster}:\ufffdd83d", "\ufffdfffd");
    const store = redisStore(client, { prefix: "shop:" });
    expect(await store.get(["\ud83d"])).toEqual(["\ufffd"]);
    await expectToRead(store);
  });
});
