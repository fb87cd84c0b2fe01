import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { scriptedServer } from "../../docs/examples/scripted-server/index.ts";
import type { Driver, Job } from "./driver.ts";
import { CONTEXT, EMAIL, supportRunner, supportTools, TOKEN } from "./policy.ts";

/** A scripted server that closes with the test. */
export async function serve(...script: Parameters<typeof scriptedServer>[0]) {
  const server = await scriptedServer(script);
  onTestFinished(server.close);
  return server;
}

/** The support runner, and the reasons that it traces for what guards cannot inspect. */
export function watchedRunner(policy: Parameters<typeof supportRunner>[0] = {}) {
  const uninspected: unknown[] = [];
  const runner = supportRunner({
    ...policy,
    onTrace: (entry) => void (entry.guard === "uninspected" && uninspected.push(entry.reason)),
  });
  return { runner, uninspected };
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "baluster-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Looks for fragments, so that a value which leaks in chunks is caught too. */
export function expectNoPersonalData(value: unknown): void {
  expect(typeof value === "string" ? value : JSON.stringify(value)).not.toMatch(
    /jane\.|\b4111\b| 1111\b|\b2671\b/,
  );
}

export const refundCall = (amount: number, id = "call_refund") => ({
  id,
  name: "refund",
  args: { email: TOKEN, amount },
});

export const lookUpCall = { id: "call_look_up", name: "look_up", args: { email: TOKEN } };

/** One test's server, runner and tools. */
export async function setStage(drive: Driver, stream: boolean, script: Parameters<typeof scriptedServer>[0]) {
  const server = await serve(...script);
  const { tools, ran } = supportTools();
  const texts: string[] = [];
  const shown: string[] = [];
  const job: Job = {
    url: server.url,
    runner: supportRunner(),
    context: CONTEXT,
    options: {},
    tools,
    messages: [{ role: "user", content: `I am ${EMAIL}. Please refund my order.` }],
    stream,
    onText: (text) => texts.push(text),
    onShown: (event) => shown.push(JSON.stringify(event)),
  };
  return {
    server,
    tools,
    ran,
    texts,
    shown,
    run: (changes: Partial<Job> = {}) => drive({ ...job, ...changes }),
  };
}
