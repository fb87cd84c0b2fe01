import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { redisStore } from "@baluster/redis";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { CLIENTS } from "../../redis/src/testing/clients.js";
import { startRedis } from "../../redis/src/testing/server.js";
import { describeWithRedis } from "../../redis/src/testing/suite.js";
import { sourceEntries } from "../../testkit/src/testing/workspace.ts";
import { office } from "./testing/office.js";

function bundledReader(): string {
  const folder = mkdtempSync(join(tmpdir(), "baluster-flow-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, "reader.mjs");
  const js = 'const require = (await import("node:module")).createRequire(import.meta.url);';
  const entryPoints = [fileURLToPath(new URL("testing/reader.ts", import.meta.url))];
  const alias = Object.fromEntries(sourceEntries());
  buildSync({ entryPoints, outfile, alias, banner: { js }, bundle: true, format: "esm", platform: "node" });
  return outfile;
}

describeWithRedis("one conversation on Redis", () => {
  test("three processes record twenty results each at once, and a fourth judges by them all", async () => {
    const server = await startRedis();
    onTestFinished(server.remove);
    const [script, names] = [bundledReader(), ["a", "b", "c"]];
    const readers = names.map((name) => fork(script, [`${server.port}`, name], { execArgv: [] }));
    for (const reader of readers) onTestFinished(() => void reader.kill());
    const reports = () => Promise.all(readers.map(async (reader) => (await once(reader, "message"))[0]));
    await reports();
    for (const reader of readers) reader.send("go");
    expect(await reports()).toEqual([["allow"], ["allow"], ["allow"]]);

    const { client, close } = await CLIENTS["node-redis"](server.port);
    onTestFinished(close);
    const { send, approve } = office({ store: redisStore(client) });
    const people = names.flatMap((name) => Array.from({ length: 20 }, (_, at) => `${name}${at}@example.com`));
    expect(await Promise.all(people.map((to) => send(to)))).toEqual(people.map(() => "allow"));
    expect(await send("eve@evil.example")).toBe("confirm");
    await approve("send_email", { to: "new@example.com" });
    expect(await office({ store: redisStore(client) }).send("new@example.com")).toBe("allow");
  });
});
