import { storeConformance } from "@baluster/testkit";
import { Redis } from "ioredis";
import { createClient, RESP_TYPES } from "redis";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { redisStore } from "./index.js";
import { CLIENT_NAMES, CLIENTS, type ClientName } from "./testing/clients.js";
import { allKeys } from "./testing/keys.js";
import { HOST, type RedisServer, startRedis } from "./testing/server.js";
import { describeWithRedis } from "./testing/suite.js";

describeWithRedis("one server", () => {
  let server: RedisServer;
  let inspector: Redis;
  beforeAll(async () => {
    server = await startRedis();
    inspector = new Redis(server.port, HOST);
  });
  afterAll(async () => {
    inspector.disconnect();
    await server.remove();
  });

  async function connect(name: ClientName, options?: object) {
    const { client, close } = await CLIENTS[name](server.port, options);
    onTestFinished(close);
    return client;
  }
  const create = (key: string, ttlMs?: number) => [{ key, expected: undefined, value: "1", ttlMs }];

  describe.for<[ClientName, object]>([
    ["node-redis", {}],
    ["node-redis", { RESP: 2, commandOptions: { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } } }],
    ["ioredis", {}],
    ["ioredis", { protocol: 2, stringNumbers: true, enableAutoPipelining: true, lazyConnect: true }],
  ])("%s %j", ([name, options]) => {
    storeConformance(test, async () => redisStore(await connect(name, options)));
  });

  test.for(CLIENT_NAMES)(
    "%s: a key is the client's prefix, the store's, the tag and the key",
    async (name) => {
      const client = await connect(name, { keyPrefix: `${name}:` });
      const [shop, other] = [redisStore(client, { prefix: "shop:" }), redisStore(client)];
      await shop.compareAndSet(create("k", 60_000));
      expect(await inspector.keys(`${name}:*`)).toEqual([`${name}:shop:{baluster}:k`]);
      expect(await inspector.pttl(`${name}:shop:{baluster}:k`)).toBeGreaterThan(0);
      expect([await shop.get(["k"]), await other.get(["k"])]).toEqual([["1"], [undefined]]);
    },
  );

  test.for(CLIENT_NAMES)("%s: makes 60,000 writes at once", async (name) => {
    const store = redisStore(await connect(name), { prefix: `{many-${name}}` });
    const keys = Array.from({ length: 60_000 }, (_, at) => `${at}`);
    const patient = { timeoutMs: 60_000 };
    const writes = keys.map((key) => ({ key, expected: undefined, value: key }));
    expect(await store.compareAndSet(writes, patient)).toBe(true);
    expect((await store.get(keys)).join()).toBe(keys.join());
    await inspector.flushall();
  });

  test.for(CLIENT_NAMES)("%s: lists only its own keys, whatever the prefixes hold", async (name) => {
    const client = await connect(name, { keyPrefix: `[${name}]é:` });
    const stores = ["s*", "s?", "sa", "s\\"].map((prefix) => redisStore(client, { prefix }));
    for (const [at, store] of stores.entries()) await store.compareAndSet(create(`k${at}`));
    for (const [at, store] of stores.entries()) expect(await allKeys(store)).toEqual([`k${at}`]);
  });

  test("a key of another type is an error, not a missing record", async () => {
    await inspector.lpush("{baluster}:list", "1");
    const store = redisStore(await connect("ioredis"));
    await expect(store.get(["list"])).rejects.toThrow("WRONGTYPE");
    await expect(store.compareAndSet([...create("first"), ...create("list")])).rejects.toThrow("WRONGTYPE");
    expect(await store.get(["first"])).toEqual([undefined]);
  });

  test("works with only the rights that the README lists", async () => {
    const rights = ["~{baluster}:*", "+eval", "+time", "+get", "+set", "+del", "+scan"];
    await inspector.call("ACL", "SETUSER", "guard", "on", ">pass", ...rights);
    const store = redisStore(await connect("node-redis", { username: "guard", password: "pass" }));
    expect(await store.compareAndSet(create("acl", 60_000))).toBe(true);
    expect(await store.get(["acl"])).toEqual(["1"]);
    expect(await allKeys(store, "acl")).toEqual(["acl"]);
    expect(await store.compareAndSet([{ key: "acl", expected: "1", value: undefined }])).toBe(true);
  });
});

test.for([undefined, "redis://localhost", {}, Promise.resolve(), { eval() {} }])(
  "refuses the client %o",
  (client) => {
    expect(() => redisStore(client as any)).toThrow('a client of "redis" or "ioredis"');
  },
);

test.for<[unknown, string]>([
  ["shop:", "must be an object"],
  [{ keyPrefix: "a" }, 'unknown option "keyPrefix"'],
  [{ prefix: 1 }, '"prefix" must be a string'],
  [{ prefix: "a{}" }, '"prefix" has "{}"'],
])("refuses the options %j", ([options, message]) => {
  expect(() => redisStore(createClient(), options as any)).toThrow(message);
});
