import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { expect, test } from "vitest";
import { memoryStore } from "../index.js";
import { never } from "../testing/stores.js";
import { wait, watchedStore } from "./wait.js";

test("a reply that arrived while the event loop was busy beats the timeout", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const client = connect((server.address() as AddressInfo).port, "127.0.0.1");
  const [[peer]] = (await Promise.all([once(server, "connection"), once(client, "connect")])) as [
    [Socket],
    unknown,
  ];
  try {
    const reply = wait(once(client, "data"), { timeoutMs: 5 });
    // Timers are next after this phase, so the timeout is due before the socket is read.
    setImmediate(() => {
      peer.write("yes");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
    });
    expect(`${await reply}`).toBe("yes");
  } finally {
    client.destroy();
    peer.destroy();
    server.close();
  }
});

test("keys are passed through only if the store has them, each batch under the timeout", async () => {
  const { get, compareAndSet } = memoryStore();
  expect("keys" in watchedStore({ get, compareAndSet }, 5)).toBe(false);

  const seen: unknown[] = [];
  async function list(end: () => Promise<never>) {
    async function* keys(prefix: string, containing?: string) {
      yield [`${prefix}${containing}`];
      await end();
    }
    for await (const batch of watchedStore({ get, compareAndSet, keys }, 5).keys?.("a", "b") ?? [])
      seen.push(batch);
  }
  await expect(list(never)).rejects.toThrow("the store timed out after 5 ms");
  await expect(list(() => Promise.reject(new Error("DE02")))).rejects.toThrow("the store is unavailable");
  expect(seen).toEqual([["ab"], ["ab"]]);
});
