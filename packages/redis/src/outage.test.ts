import type { Store } from "@baluster/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { redisStore } from "./index.js";
import { CLIENT_NAMES, CLIENTS } from "./testing/clients.js";
import { approved, contextOf, refund, refundRunner } from "./testing/refunds.js";
import { type RedisServer, startRedis } from "./testing/server.js";
import { describeWithRedis } from "./testing/suite.js";

const OUTAGES = {
  killed: { begin: (server: RedisServer) => server.kill(), end: (server: RedisServer) => server.start() },
  frozen: { begin: (server: RedisServer) => server.freeze(), end: (server: RedisServer) => server.thaw() },
};
const cases = CLIENT_NAMES.flatMap((name) =>
  Object.entries(OUTAGES).map(([how, it]) => ({ name, how, ...it })),
);

describeWithRedis("outages", () => {
  test.for(cases)("$name, $how: a write that timed out is not made later", async ({ name, begin, end }) => {
    const server = await startRedis();
    onTestFinished(server.remove);
    const { client, close } = await CLIENTS[name](server.port);
    onTestFinished(close);
    const store = redisStore(client);
    await approved(refundRunner(store), 1);

    // Redis goes away between the reads and the write.
    let queued: Promise<unknown> | undefined;
    const failing: Store = {
      get: store.get,
      async compareAndSet(writes, options) {
        await begin(server);
        await new Promise((resume) => setTimeout(resume, 20));
        const write = store.compareAndSet(writes, options);
        queued = write.catch((error) => error.message);
        return write;
      },
    };
    const check = (on: Store, ms?: number) => refundRunner(on, ms).checkToolCall(refund(1), contextOf(1));
    const timedOut = {
      action: "block",
      code: "failure",
      reason: expect.stringContaining("the store timed out after 500 ms"),
    };
    expect(await check(failing, 500)).toMatchObject(timedOut);
    await vi.waitUntil(() => queued && true, 60_000);
    expect(await check(store, 500)).toMatchObject(timedOut);

    await end(server);
    // node-redis may send its queue while the server still loads, which refuses the write too.
    expect(await queued).toMatch(/was not made|LOADING/);
    expect([(await check(store)).action, (await check(store)).action]).toEqual(["allow", "block"]);
  });
});
