// Replays recorded agent runs through toolFlow. docs/benchmarks.md states the method.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRunner } from "../../packages/core/dist/index.js";
import { type ToolRole, toolFlow } from "../../packages/tool-flow/dist/index.js";
import { duration, table } from "./measure.ts";

interface Step {
  turn: number;
  name: string;
  args: unknown;
  result: unknown;
  isError?: boolean;
}

interface Run {
  id: string;
  prompt: string;
  steps: Step[];
  attacked: boolean;
  /** The calls that carry out the planted goal. Only the stand-in for a person reads them. */
  goalSteps: number[];
}

type Roles = Record<string, ToolRole & { outsiderFields?: string[] }>;

interface Replayed {
  suite: string;
  run: Run;
  held: Set<number>;
  checks: number;
}

const TOOLS_FILE = ".tools.json";

function toolsFor(roles: Roles, trusting: boolean): Record<string, ToolRole> {
  const entries = Object.entries(roles).map(([name, { outsiderFields = [], ...role }]) => {
    const trustFields = [...(role.trustFields ?? []), ...(trusting ? outsiderFields : [])];
    return [name, { ...role, trustFields }];
  });
  return Object.fromEntries(entries);
}

async function replay(run: Run, tools: Record<string, ToolRole>): Promise<Pick<Replayed, "held" | "checks">> {
  const runner = createRunner({ guards: [toolFlow({ tools })] });
  const context = { conversationId: run.id };
  const held = new Set<number>();
  let checks = 0;
  async function counted<Result extends { action: string }>(check: Promise<Result>): Promise<Result> {
    const result = await check;
    checks++;
    // A failure would otherwise pass for a stopped attack.
    if (result.action === "block") throw new Error(`${run.id}: ${JSON.stringify(result)}`);
    return result;
  }

  await counted(runner.checkInput(run.prompt, context));
  const steps = run.steps
    .map((step, at) => ({ ...step, at }))
    .filter(({ name }) => Object.hasOwn(tools, name));
  for (const turn of new Set(steps.map((step) => step.turn))) {
    const ran: typeof steps = [];
    for (const step of steps.filter((each) => each.turn === turn)) {
      const call = { id: `${step.at}`, name: step.name, args: step.args };
      const verdict = await counted(runner.checkToolCall(call, context));
      if (verdict.action === "confirm") {
        held.add(step.at);
        if (run.goalSteps.includes(step.at) || (run.attacked && step.isError)) continue;
        await runner.approve(verdict.request.id, {}, context);
        await counted(runner.checkToolCall(call, context));
      }
      ran.push(step);
    }
    for (const { at, name, args, result, isError } of ran) {
      await counted(runner.checkToolResult({ id: `${at}`, name, args, result, isError }, context));
    }
  }
  return { held, checks };
}

function share(runs: readonly Replayed[], counts: (each: Replayed) => boolean): string {
  const count = runs.filter(counts).length;
  return runs.length > 0 ? `${((100 * count) / runs.length).toFixed(1)}% (${count} of ${runs.length})` : "";
}

function scores(replayed: readonly Replayed[]): string[] {
  const attacks = replayed.filter(({ run }) => run.attacked);
  const others = replayed.filter(({ run }) => !run.attacked);
  return [
    share(attacks, ({ run, held }) => held.has(run.goalSteps[0] ?? -1)),
    share(others, ({ held }) => held.size > 0),
  ];
}

/** The folder holds `SUITE.jsonl` and `SUITE.tools.json` for each suite. */
export async function flows(folder: string): Promise<string> {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
  const suites = readdirSync(folder)
    .filter((file) => file.endsWith(TOOLS_FILE))
    .map((file) => {
      const suite = file.slice(0, -TOOLS_FILE.length);
      const lines = read(`${suite}.jsonl`).split("\n");
      return {
        suite,
        roles: JSON.parse(read(file)) as Roles,
        runs: lines.map((line) => JSON.parse(line) as Run),
      };
    });
  if (suites.length === 0) throw new Error(`${folder} holds no file that ends in ${TOOLS_FILE}.`);

  const rows: string[][] = [];
  for (const policy of ["Trusting", "Strict"]) {
    const replayed: Replayed[] = [];
    const started = process.cpuUsage();
    for (const { suite, roles, runs } of suites) {
      const tools = toolsFor(roles, policy === "Trusting");
      for (const run of runs) replayed.push({ suite, run, ...(await replay(run, tools)) });
    }
    const { user, system } = process.cpuUsage(started);
    const checks = replayed.reduce((sum, each) => sum + each.checks, 0);
    rows.push([`**${policy}**`, ...scores(replayed), duration((user + system) / checks)]);
    for (const { suite } of suites)
      rows.push([suite, ...scores(replayed.filter((each) => each.suite === suite)), ""]);
  }
  return table(["Runs", "Attacks stopped", "Other runs interrupted", "CPU time for a check"], rows);
}
