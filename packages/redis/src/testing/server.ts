import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const HOST = "127.0.0.1";

export const HOW_TO_GET_REDIS =
  "redis-server is not on the PATH. Get version 7 or later with `apt-get install redis-server` or `brew install redis`.";

export const hasRedis = (): boolean => spawnSync("redis-server", ["--version"]).status === 0;

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, HOST);
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

export type RedisServer = Awaited<ReturnType<typeof startRedis>>;

/** A real server on a free loopback port, whose data outlives `kill` until `remove`. */
export async function startRedis(more: Record<string, string | number> = {}) {
  const dir = mkdtempSync(join(tmpdir(), "baluster-redis-"));
  const port = await freePort();
  const settings = { bind: HOST, port, dir, save: "", appendonly: "yes", appendfsync: "no", ...more };
  let child: ChildProcess;

  function start(): Promise<void> {
    const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    child = spawn("redis-server", flags, { stdio: ["ignore", "pipe", "inherit"] });
    let log = "";
    return new Promise((resolve, reject) => {
      child.on("error", reject).on("close", () => reject(new Error(`redis-server did not start:\n${log}`)));
      child.stdout?.on("data", (text) => {
        log += text;
        if (log.includes("Ready to accept connections")) resolve();
      });
    });
  }

  async function kill(): Promise<void> {
    if (child.kill("SIGKILL")) await once(child, "close");
  }

  await start();
  return {
    port,
    dir,
    start,
    kill,
    /** A frozen server keeps its connections, and answers nothing. */
    freeze: () => child.kill("SIGSTOP"),
    thaw: () => child.kill("SIGCONT"),
    async remove() {
      await kill();
      rmSync(dir, { recursive: true });
    },
  };
}
