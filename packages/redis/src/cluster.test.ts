import { encryptedStore } from "@baluster/core";
import { storeConformance } from "@baluster/testkit";
import { Cluster, Redis } from "ioredis";
import { createCluster } from "redis";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { redisStore } from "./index.js";
import { approved, contextOf, refund, refundRunner } from "./testing/refunds.js";
import { freePort, HOST, startRedis } from "./testing/server.js";
import { ADA, BOB, shop, TOKEN } from "./testing/shop.js";
import { describeWithRedis } from "./testing/suite.js";

const SLOTS = [
  [0, 5460],
  [5461, 10922],
  [10923, 16383],
];

async function startNode(slots: number[]) {
  const busPort = await freePort();
  const server = await startRedis({ "cluster-enabled": "yes", "cluster-port": busPort });
  const admin = new Redis(server.port, HOST);
  await admin.call("CLUSTER", "ADDSLOTSRANGE", ...slots);
  return { ...server, busPort, admin };
}

describeWithRedis("a cluster of three", () => {
  const nodes: Awaited<ReturnType<typeof startNode>>[] = [];
  beforeAll(async () => {
    for (const slots of SLOTS) nodes.push(await startNode(slots));
    for (const { admin } of nodes) {
      for (const { port, busPort } of nodes) await admin.call("CLUSTER", "MEET", HOST, port, busPort);
    }
    for (const { admin } of nodes) {
      await vi.waitUntil(async () => (await admin.cluster("INFO")).includes("cluster_state:ok"), 60_000);
    }
  });
  afterAll(async () => {
    for (const { admin, remove } of nodes) {
      admin.disconnect();
      await remove();
    }
  });

  const CONNECT = {
    async "node-redis"(options: object = {}) {
      const rootNodes = [{ socket: { host: HOST, port: nodes[0]!.port } }];
      const cluster = await createCluster({ rootNodes, ...options }).connect();
      onTestFinished(() => cluster.destroy());
      return cluster;
    },
    async ioredis(options: object = {}) {
      const cluster = new Cluster([{ host: HOST, port: nodes[0]!.port }], options);
      onTestFinished(() => cluster.disconnect());
      return cluster;
    },
  };

  describe.for(Object.entries(CONNECT))("%s", ([name, connect]) => {
    storeConformance(test, async () => redisStore(await connect()));

    test("forgets a user, plain or encrypted, on whichever node the store is", async () => {
      const client = await connect({ keyPrefix: `${name}:` });
      for (const tag of ["a", "b", "c"]) {
        const plain = redisStore(client, { prefix: `{${tag}}` });
        const store = tag === "a" ? plain : encryptedStore(plain, { keys: [new Uint8Array(32)] });
        const { runner, say, reply } = shop(store);
        for (const context of [ADA, BOB]) await say("ada@example.com", context);
        expect(await runner.forget({ userId: ADA.userId })).toEqual({ "pii-token": 1, "pii-value": 1 });
        expect([await reply(TOKEN, ADA), await reply(TOKEN, BOB)]).toEqual([TOKEN, "ada@example.com"]);
      }
    });

    test("spends an approval and a budget together, whatever the ids and prefixes", async () => {
      const client = await connect({ keyPrefix: `${name}:` });
      for (const prefix of ["", "a{", "}b", "{tenant}:"]) {
        const runner = refundRunner(redisStore(client, { prefix }));
        await approved(runner, 1);
        const results = await Promise.all(
          [1, 1, 1].map((n) => runner.checkToolCall(refund(n), contextOf(n))),
        );
        expect(results.map(({ action }) => action).sort()).toEqual(["allow", "block", "block"]);
      }
    });
  });

  test("prefixes with hash tags spread stores over the nodes", async () => {
    const client = await CONNECT.ioredis();
    for (const tag of ["a", "b", "c"])
      await approved(refundRunner(redisStore(client, { prefix: `t{${tag}}` })), 1);
    const counts = await Promise.all(nodes.map(async ({ admin }) => (await admin.keys("t{*")).length));
    expect(counts).toEqual([1, 1, 1]);
  });
});
