import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../lib/workspace.mjs";
import { duration, figure, median, table } from "./measure.ts";
import { mixedText } from "./texts.ts";

const SIZE = 32_000_000;
const ROUNDS = 3;

const MESSAGES = [
  (n: number) => `GET /api/v1/orders/${n} 200 ${n % 900}ms`,
  (n: number) => `cache miss for key cart:${n % 9973}, loading from the database`,
  (n: number) => `user${n % 997}@example.com signed in from 203.0.113.${n % 251}`,
  (n: number) => `worker ${n % 7} finished job in ${n % 97}.${n % 10} s`,
  (n: number) => `retrying payment, attempt ${n % 4} of 5`,
];

type Entry = Record<"time" | "request" | "message", string>;

/** A service's log: each entry has a time and a request's id, and one in five has two personal values. */
function log(format: (entry: Entry) => string, header = ""): string {
  let text = header;
  for (let n = 0; text.length < SIZE; n++) {
    const time = new Date(1.7e12 + n * 731).toISOString();
    const message = MESSAGES[n % MESSAGES.length]?.(n) ?? "";
    text += `${format({ time, request: crypto.randomUUID(), message })}\n`;
  }
  return text;
}

const FILES: [description: string, name: string, text: () => string][] = [
  ["Chat, docs and tables", "mixed.txt", () => `${mixedText(1_000_000)}\n`.repeat(SIZE / 1_000_000)],
  ["A log", "app.log", () => log(({ time, request, message }) => `${time} INFO [${request}] ${message}`)],
  [
    "The log as CSV",
    "app.csv",
    () => log((entry) => `"${Object.values(entry).join('","')}"`, "time,request,message\n"),
  ],
  ["The log as JSON Lines", "app.jsonl", () => log(JSON.stringify)],
];

/** The median time of the whole process, in milliseconds. */
function timeCheck(folder: string, name: string): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const started = performance.now();
    const args = [join(root, "packages/cli/dist/bin.js"), "check", name];
    const { status, stderr } = spawnSync(process.execPath, args, {
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (status !== 0) throw new Error(`${stderr}`);
    return performance.now() - started;
  });
  return median(times);
}

/** The speed of `baluster check` with `secrets()` and `pii()`, start-up included. */
export async function commandSpeed(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "baluster-bench-"));
  try {
    writeFileSync(join(folder, "baluster.config.json"), '{"guards":[{"use":"secrets"},{"use":"pii"}]}');
    writeFileSync(join(folder, "line.txt"), "Hello\n");
    const rows = FILES.map(([description, name, text]) => {
      writeFileSync(join(folder, name), text());
      return [`${description}, ${SIZE / 1e6} MB`, `${figure(SIZE / 1000 / timeCheck(folder, name))} MB/s`];
    });
    return table(
      ["File", "`baluster check`"],
      [...rows, ["One line", duration(timeCheck(folder, "line.txt") * 1000)]],
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
