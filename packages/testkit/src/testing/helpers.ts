import { expect, onTestFinished } from "vitest";
import { PERSONAL_DATA } from "../adapter/assertions.ts";
import { supportRunner } from "../adapter/policy.ts";
import { type Script, scriptedServer } from "../server/index.ts";

/** A scripted server that closes with the test. */
export async function serve(...script: Script) {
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

export function expectNoPersonalData(value: unknown): void {
  expect(typeof value === "string" ? value : JSON.stringify(value)).not.toMatch(PERSONAL_DATA);
}
