import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { conformance } from "../../packages/testkit/dist/index.js";
import { filesUnder, root, workspacePackages } from "../lib/workspace.mjs";
import {
  chunksOf,
  createRunner,
  outputGuard,
  REPETITIVE_TEXTS,
  type Runner,
  streamThrough,
  textGuards,
} from "./built.ts";
import { duration, figure, table } from "./measure.ts";

const UNITS = [
  ...REPETITIVE_TEXTS,
  "é",
  "+1 ",
  "4111 ",
  "GB82 ",
  "::",
  "\n",
  '"',
  "\\",
  "<a ",
  "](",
  "http://",
  "eyJ.",
  "-----BEGIN ",
  "😀\u200d",
  "name: ",
  "dob,x\n",
  "{user:[",
  "Ann Lee ",
];
const SHORT = 20_000;
/** Below this, a ratio is mostly the timer's noise. */
const NOTICEABLE_MICROSECONDS = 2000;

/** Each prepares a text, and gives the work to time. The work gives the trace. */
const WAYS = {
  whole: (runner: Runner, text: string) => () => runner.checkOutput(text),
  streamed(runner: Runner, text: string) {
    const chunks = chunksOf(text, 8);
    return () => streamThrough(runner, chunks);
  },
};

async function fastest(work: () => Promise<{ trace: readonly { action: string }[] }>): Promise<number> {
  let best = Infinity;
  for (let attempt = 0; attempt < 3; attempt++) {
    const started = performance.now();
    const { trace } = await work();
    best = Math.min(best, (performance.now() - started) * 1000);
    assert.match(`${trace[0]?.action}`, /allow|transform/, "the guard gave no answer");
  }
  return best;
}

export async function growth(): Promise<string> {
  const rows: string[][] = [];
  for (const guard of textGuards()) {
    const runner = createRunner({ guards: [guard] });
    const row = [guard.name];
    for (const prepare of Object.values(WAYS)) {
      const time = (unit: string, length: number) =>
        fastest(prepare(runner, unit.repeat(length / unit.length)));
      let steepest = 0;
      let slowest = 0;
      for (const unit of UNITS) {
        const long = await time(unit, SHORT * 10);
        slowest = Math.max(slowest, long);
        if (long > NOTICEABLE_MICROSECONDS) steepest = Math.max(steepest, long / (await time(unit, SHORT)));
      }
      row.push(steepest ? `${figure(steepest)}×` : "too quick to tell", duration(slowest));
    }
    rows.push(row);
  }
  return table(
    ["Guard", "Whole: steepest growth", "slowest 200 KB", "Streamed: steepest growth", "slowest 200 KB"],
    rows,
  );
}

/** Shows that the timed test can fail: this pattern reads a run of letters again from each of them. */
async function failureOfQuadraticGuard(): Promise<string> {
  const tests: (() => Promise<void>)[] = [];
  conformance((name, run) => name.endsWith("takes linear time") && tests.push(run), {
    timed: true,
    guard: () => outputGuard((text) => (/a+@/.test(text) ? "an address" : undefined)),
    examples: [
      { value: "Hello", action: "allow" },
      { value: "ada@example.com", action: "block" },
    ],
  });
  const failure = await tests[0]?.().catch((error: Error) => error.message);
  assert.ok(failure, "the timed test passed a quadratic guard");
  return failure;
}

/** Runs the conformance suite's timed test for every guard that has the suite. Throws if one fails. */
export async function linearTime(): Promise<string> {
  const control = await failureOfQuadraticGuard();
  const files = workspacePackages().flatMap(({ directory }) =>
    filesUnder(join(directory, "src"))
      .map((file) => join(directory, "src", file))
      .filter((file) => file.endsWith(".test.ts") && /\bconformance\(test/.test(readFileSync(file, "utf8"))),
  );
  const vitest = [
    join(root, "node_modules/vitest/vitest.mjs"),
    "run",
    "--config",
    "scripts/vitest.config.ts",
  ];
  const options = ["-t", "takes linear time", "--testTimeout=600000", "--maxWorkers=1"];
  const { status } = spawnSync(process.execPath, [...vitest, ...options, ...files], {
    cwd: root,
    env: { ...process.env, BALUSTER_TIMED: "1" },
    stdio: ["ignore", 2, 2],
  });
  assert.equal(status, 0, "a guard does not take linear time");
  return `Every guard passes the conformance suite's timed test. A quadratic guard fails it: \`${control}\`.`;
}
