import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import spawn from "cross-spawn";
import { explained } from "../source.js";
import { causeOf } from "../status.js";

export interface ServerProcess {
  readonly output: Readable;
  /** Resolves when the server has ended: with what went wrong, unless it ended well or was told to. */
  readonly ended: Promise<string | undefined>;
  send(json: string): void;
  /** Closes the server's stdin, and stops it if it does not end by itself. */
  finish(): void;
  /** Sends SIGTERM, and then if need be SIGKILL. */
  stop(): void;
}

const FINISH_MS = 5000;
/** Less than the two seconds that the official clients wait before they kill the proxy. */
const STOP_MS = 1000;

const HAS_GROUPS = process.platform !== "win32";

export async function startServer([program = "", ...args]: readonly string[]): Promise<ServerProcess> {
  // Its own process group lets a signal reach the real server behind a launcher such as npx.
  const child = spawn(program, args, {
    stdio: ["pipe", "pipe", "inherit"],
    detached: HAS_GROUPS,
    windowsHide: true,
  });
  try {
    await once(child, "spawn");
  } catch (error) {
    throw new Error(`cannot start ${program}: ${causeOf(explained(error))}`);
  }
  const input = child.stdin as Writable;
  // A write to a server that has died fails, and `ended` reports the death.
  input.on("error", () => {});
  let wasStopped = false;

  function signal(name: NodeJS.Signals): void {
    try {
      if (HAS_GROUPS) process.kill(-(child.pid as number), name);
      else child.kill(name);
    } catch {
      // The whole group has ended already.
    }
  }

  const killGroup = () => signal("SIGKILL");
  process.once("exit", killGroup);
  const closed = new Promise((resolve) => child.once("close", resolve));
  const ended = once(child, "exit").then(async ([code, killedBy]) => {
    const failure = code === null ? `was ended by ${killedBy}` : `exited with code ${code}`;
    const hasFailed = code !== 0 && !wasStopped;
    // What a launcher leaves behind would keep the output open.
    signal("SIGTERM");
    await Promise.race([closed, delay(STOP_MS)]);
    return hasFailed ? `the server (${program}) ${failure}` : undefined;
  });

  function stop(): void {
    wasStopped = true;
    input.end();
    signal("SIGTERM");
    setTimeout(killGroup, STOP_MS);
  }

  return {
    output: child.stdout as Readable,
    ended,
    send: (json) => void input.write(`${json}\n`),
    finish() {
      input.end();
      setTimeout(stop, FINISH_MS);
    },
    stop,
  };
}
