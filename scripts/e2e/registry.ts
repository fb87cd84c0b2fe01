import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { shellEnvironment } from "../lib/exec.ts";
import { npmTool } from "../lib/tools.ts";
import { jsonText } from "../lib/workspace.mjs";
import { emptyFolder } from "./consumer.ts";

/** A running npm registry. */
export interface Registry {
  readonly url: string;
  stop(): Promise<unknown>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts an empty registry on loopback. It has no uplink, so no request or package is forwarded anywhere. */
export async function startRegistry(): Promise<Registry> {
  const cwd = emptyFolder();
  const config = {
    storage: join(cwd, "storage"),
    auth: { htpasswd: { file: join(cwd, "htpasswd") } },
    uplinks: {},
    packages: { "@baluster/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", format: "json", level: "warn" },
  };
  writeFileSync(join(cwd, "config.yaml"), jsonText(config));

  const program = await npmTool("verdaccio");
  const address = `127.0.0.1:${await freePort()}`;
  const server = spawn(program, ["--config", "config.yaml", "--listen", address], {
    cwd,
    env: shellEnvironment(),
  });
  const closed = once(server, "close");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (text) => {
        output += text;
        if (output.includes("http address")) resolve();
      });
    }
    closed.then(() => reject(new Error(`verdaccio ended:\n${output}`)), reject);
  });
  return {
    url: `http://${address}/`,
    stop() {
      server.kill();
      return closed;
    },
  };
}
