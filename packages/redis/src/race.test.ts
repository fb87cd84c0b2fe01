import { fork } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { sourceEntries } from "../../testkit/src/testing/workspace.ts";
import { redisStore } from "./index.js";
import { CLIENT_NAMES, CLIENTS } from "./testing/clients.js";
import { approved, CALLS, refundRunner } from "./testing/refunds.js";
import { startRedis } from "./testing/server.js";
import { describeWithRedis } from "./testing/suite.js";

const until = (condition: () => boolean) => vi.waitUntil(condition, { timeout: 100_000, interval: 5 });

describeWithRedis("4 processes racing over 1,000 approvals and a budget for 700", () => {
  let folder: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "baluster-racer-"));
    await build({
      entryPoints: [fileURLToPath(new URL("testing/racer.ts", import.meta.url))],
      outfile: join(folder, "racer.mjs"),
      alias: Object.fromEntries(sourceEntries()),
      bundle: true,
      platform: "node",
      format: "esm",
      banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  async function startRace(timeoutMs: number) {
    const server = await startRedis();
    onTestFinished(server.remove);
    const { client, close } = await CLIENTS.ioredis(server.port);
    onTestFinished(close);
    const store = redisStore(client);
    const runner = refundRunner(store);
    await Promise.all(Array.from({ length: CALLS }, (_, number) => approved(runner, number)));

    const reports: { racer: number; outcome: string; number: number }[] = [];
    const racers = [...CLIENT_NAMES, ...CLIENT_NAMES].map((name, racer) => {
      const child = fork(join(folder, "racer.mjs"), [name, `${server.port}`, `${timeoutMs}`], {
        execArgv: [],
      });
      onTestFinished(() => void child.kill());
      return child.on("message", (report: any) => reports.push({ racer, ...report }));
    });
    const having = (outcome: string) => reports.filter((report) => report.outcome === outcome);
    const fromAll = (outcome: string) =>
      until(() => new Set(having(outcome).map(({ racer }) => racer)).size === 4);
    await fromAll("ready");
    for (const child of racers) child.send("go");

    /** The refunds that ran, and how many the store has counted. */
    async function finish() {
      await fromAll("done");
      const ran = having("allow").map(({ number }) => number);
      const [ledger] = await store.get(['budget:["toolBudget","all",null,"refund","amount",3600000]']);
      const amounts: string[] = JSON.parse(ledger!).spent.map(([, amount]: string[]) => amount);
      return { ran, counted: amounts.reduce((sum, amount) => sum + Math.round(Number(amount) * 10), 0) };
    }
    return { server, having, fromAll, finish };
  }

  test("spend none twice, and the budget exactly", async () => {
    const { having, finish } = await startRace(60_000);
    const { ran, counted } = await finish();
    expect([ran.length, new Set(ran).size, counted]).toEqual([700, 700, 700]);
    expect(having("violation")).toHaveLength(4 * CALLS - 700);
    expect(having("failure")).toEqual([]);
    expect(new Set(having("allow").map(({ racer }) => racer)).size).toBeGreaterThan(1);
  });

  test("block while Redis is killed midway, and go on when it is back", async () => {
    const { server, having, fromAll, finish } = await startRace(1000);
    await until(() => having("allow").length >= 100);
    await server.kill();
    await fromAll("failure");
    const before = having("allow").length;
    await server.start();

    const { ran, counted } = await finish();
    expect(ran.length).toBeGreaterThan(before);
    expect([new Set(ran).size, counted]).toEqual([ran.length, 700]);
    // A write whose reply was lost is counted, though its call did not run.
    expect(ran.length).toBeLessThanOrEqual(700);
    expect(ran.length).toBeGreaterThanOrEqual(700 - having("failure").length);
  });
});
