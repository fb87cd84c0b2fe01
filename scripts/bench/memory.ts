import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { root } from "../lib/workspace.mjs";
import { chunksOf, createRunner, textGuards } from "./built.ts";
import { figure, table } from "./measure.ts";
import { chatMessages, mixedText, VALUES } from "./texts.ts";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function liveHeap(): string {
  collectGarbage();
  return `${(process.memoryUsage().heapUsed / 1e6).toFixed(1)} MB`;
}

async function manyChecks(): Promise<string[]> {
  const runner = createRunner({ guards: textGuards() });
  const heaps: string[] = [];
  for (let check = 1; check <= 1_000_000; check++) {
    await runner.checkOutput(`Order ${check} goes to user${check}@example.com`, {
      conversationId: `${check}`,
    });
    if (check === 10_000 || check % 500_000 === 0) heaps.push(liveHeap());
  }
  return ["A million checks: the heap after 10,000, 500,000 and all", heaps.join(", ")];
}

async function manyStreams(): Promise<string[]> {
  const runner = createRunner({ guards: textGuards() });
  const chunks = chunksOf(chatMessages(1, VALUES).join(), 64);
  const heaps = [liveHeap()];
  const streams = Array.from({ length: 10_000 }, () => runner.openStream());
  for (let kilobytes = 1; kilobytes <= 6; kilobytes++) {
    for (const chunk of chunks) await Promise.all(streams.map((stream) => stream.push(chunk)));
    if (kilobytes % 3 === 0) heaps.push(liveHeap());
  }
  await Promise.all(streams.splice(0).map((stream) => stream.end()));
  heaps.push(liveHeap());
  return [
    "10,000 streams at once: the heap before, after 3 KB each, after 6 KB each, and when they have ended",
    heaps.join(", "),
  ];
}

function largeFile(): string[][] {
  const folder = mkdtempSync(join(tmpdir(), "baluster-bench-"));
  const file = join(folder, "large.log");
  const megabyte = `${mixedText(1_000_000)}\n`;
  const reportPeak =
    "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  try {
    for (let written = 0; written < 500; written++) appendFileSync(file, megabyte);
    return [["check"], ["check", "--json"]].map((args) => {
      const started = performance.now();
      const command = ["--import", reportPeak, join(root, "packages/cli/dist/bin.js"), ...args, file];
      const { status, stderr } = spawnSync(process.execPath, command, {
        stdio: ["ignore", "ignore", "pipe"],
        encoding: "utf8",
      });
      if (status !== 0) throw new Error(stderr);
      const peakBytes = Number(stderr.trim().split("\n").at(-1)) * 1024;
      const seconds = (performance.now() - started) / 1000;
      return [
        `\`baluster ${args.join(" ")}\` on 500 MB: the process at its peak`,
        `${figure(peakBytes / 1e6)} MB, in ${figure(seconds)} s`,
      ];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function memory(): Promise<string> {
  // First, because Linux starts a child's peak at its parent's size.
  const command = largeFile();
  return table(["Work", "Memory"], [await manyChecks(), await manyStreams(), ...command]);
}
