import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encryptedStore, type Store } from "@baluster/core";
import { fingerprint } from "@baluster/core/toolkit";
import { storeConformance } from "@baluster/testkit";
import { Redis } from "ioredis";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { redisStore } from "./index.js";
import { HOST, type RedisServer, startRedis } from "./testing/server.js";
import { ADA, BOB, shop, TOKEN } from "./testing/shop.js";
import { describeWithRedis } from "./testing/suite.js";

const [OLD, NEW] = [1, 2].map((byte) => new Uint8Array(32).fill(byte)) as [Uint8Array, Uint8Array];
const EMAIL = "ada@example.com";

describeWithRedis("looking after what is stored", () => {
  let server: RedisServer;
  let client: Redis;
  beforeAll(async () => {
    server = await startRedis({ rdbcompression: "no" });
    client = new Redis(server.port, HOST);
  });
  beforeEach(async () => void (await client.flushall()));
  afterAll(async () => {
    client.disconnect();
    await server.remove();
  });

  const plain = () => redisStore(client);
  const encrypted = (...keys: Uint8Array[]) => encryptedStore(plain(), { keys });
  async function dump(): Promise<string> {
    await client.save();
    return readFileSync(join(server.dir, "dump.rdb"), "latin1");
  }

  /** Leaves a token, and a request in each state. Gives what must not be found in a dump. */
  async function visit(store: Store) {
    const { runner, say, refund, approvedRefund } = shop(store);
    await say(EMAIL);
    await approvedRefund("spent");
    await runner.reject((await refund("rejected")).request.id, { reason: "owes us money" }, ADA);
    await runner.approve((await refund("approved")).request.id, {}, ADA);
    const { id } = (await refund("open")).request;
    const valueHash = await fingerprint([ADA.userId, ADA.conversationId, EMAIL]);
    return { id, telltales: [EMAIL, valueHash, id.slice(0, 64), "grace.hopper", "owes us money"] };
  }
  async function found(telltales: readonly string[]) {
    const data = await dump();
    return telltales.filter((text) => data.includes(text));
  }

  describe("encrypted", () => storeConformance(test, async () => encrypted(NEW)));

  describe.for<[string, () => Store]>([
    ["plain", plain],
    ["encrypted", () => encrypted(NEW)],
  ])("forget, %s", ([, makeStore]) => {
    test("erases one user's values, and revives or refills nothing", async () => {
      const { telltales } = await visit(makeStore());
      const { runner, say, reply, refund, approvedRefund } = shop(makeStore());
      await say("bob@example.com", BOB);
      expect(await runner.forget(ADA)).toMatchObject({ "pii-token": 1, "pii-value": 1, approval: 4 });
      expect(await runner.forget(ADA)).toEqual({});
      expect(await found(telltales)).toEqual([]);
      expect(await runner.pending(ADA)).toEqual([]);
      expect([await reply(TOKEN), await reply(TOKEN, BOB)]).toEqual([TOKEN, "bob@example.com"]);
      expect(await say("new@example.com")).toBe("[EMAIL_ADDRESS_2]");
      const actions = ["spent", "rejected", "approved"].map(async (id) => (await refund(id)).action);
      expect(await Promise.all(actions)).toEqual(["block", "block", "confirm"]);
      expect([await approvedRefund("second", BOB), await approvedRefund("third", BOB)]).toEqual([
        "allow",
        "block",
      ]);
    });
  });

  test("a dump holds values and hashes without a key, and neither with one", async () => {
    const { telltales } = await visit(plain());
    expect(await found(telltales)).toEqual(telltales);
    await client.flushall();
    const { id } = await visit(encrypted(NEW));
    expect(await found(telltales)).toEqual([]);
    expect(await dump()).not.toMatch(/[0-9a-f]{64}/);
    const { runner, reply } = shop(encrypted(NEW));
    expect(await reply(TOKEN)).toBe(EMAIL);
    expect(await runner.pending(ADA)).toMatchObject([{ id, tool: "refund" }]);
  });

  test("plain records open, and reencrypt encrypts them and keeps their lifetimes", async () => {
    const { id, telltales } = await visit(plain());
    const store = encrypted(NEW);
    const { runner, say, refund } = shop(store);
    for (const step of [() => store.reencrypt(), () => {}]) {
      expect(await say(EMAIL)).toBe(TOKEN);
      expect((await refund("spent")).action).toBe("block");
      expect(await runner.pending(ADA)).toMatchObject([{ id }]);
      await step();
    }
    expect(await found(telltales)).toEqual([]);
    const hoursLeft = async (kind: string) =>
      Math.round((await client.pttl((await client.keys(`*${kind}:*`))[0]!)) / 3.6e6);
    expect([await hoursLeft("pii-token"), await hoursLeft("pii-value")]).toEqual([24, 24]);
    expect(await client.pttl((await client.keys("*budget:*"))[0]!)).toBe(-1);
  });

  test("after a rotation the old key opens nothing, and a wrong or missing key blocks", async () => {
    await visit(encrypted(OLD));
    expect(await shop(encrypted(NEW, OLD)).say(EMAIL)).toBe(TOKEN);
    expect(await encrypted(NEW, OLD).reencrypt()).toEqual({ rewritten: await client.dbsize(), plain: 0 });
    expect(await shop(encrypted(NEW)).reply(TOKEN)).toBe(EMAIL);
    expect((await shop(encrypted(NEW)).refund("approved")).action).toBe("allow");
    for (const store of [encrypted(OLD), plain()]) {
      const { reply, refund } = shop(store);
      expect(await reply(TOKEN)).toMatch(/^failure: a stored record is encrypted/);
      expect(await refund("another", BOB)).toMatchObject({ action: "block", code: "failure" });
    }
  });
});
