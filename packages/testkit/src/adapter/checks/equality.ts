import assert from "node:assert/strict";
import type { Script } from "../../server/scripted-server.js";
import { differences, type Recording } from "../comparison.js";
import type { Job } from "../driver.js";
import { DONE, HELLO, plainCall } from "../policy.js";
import type { Bench, Checks } from "../scene.js";
import { citing } from "./blocks.js";

const found = async () => ({ plan: "gold" });
const tools = { look_up: found, refund: found };

async function record(bench: Bench, script: Script, job: Partial<Job>, guarded: boolean): Promise<Recording> {
  const { run, runUnguarded, channels, texts, server } = await bench.scene(script);
  const outcome = await (guarded ? run : runUnguarded)({ messages: HELLO, tools, ...job }).catch(
    (error: unknown) => ({ error: String(error) }),
  );
  const requests = server.bodies.map((body) => JSON.parse(body));
  return { channels, rest: { outcome, streamed: texts.join(""), requests } };
}

/** The first few ways in which guards changed a run. If the framework itself fails on it, there is none to compare. */
async function changes(bench: Bench, script: Script, job: Partial<Job> = {}): Promise<string[] | undefined> {
  const unguarded = await record(bench, script, job, false);
  if ("error" in Object(unguarded.rest).outcome) return undefined;
  const again = await record(bench, script, job, false);
  return differences(bench.subject, await record(bench, script, job, true), unguarded, again).slice(0, 6);
}

async function assertEqualRuns(bench: Bench, script: Script, job: Partial<Job> = {}): Promise<void> {
  // This throws the framework's own error, if the driver cannot run without guards.
  await (await bench.scene(script)).runUnguarded({ messages: HELLO, tools, ...job });
  const found = await changes(bench, script, job);
  assert.ok(found?.length === 0, `guards changed a run that had nothing to redact:\n${found?.join("\n")}`);
}

export const equalityChecks: Checks = {
  "with nothing to redact, a run with a tool equals an unguarded one": (bench) =>
    assertEqualRuns(bench, [
      {
        reasoning: "I should look it up.\n",
        signature: "c2lnbmVk",
        text: "One moment, please.",
        calls: [plainCall],
      },
      { calls: [{ ...plainCall, id: "call_again" }] },
      DONE,
    ]),

  "with nothing to redact, a reply in blocks equals an unguarded one": (bench) =>
    assertEqualRuns(bench, [
      {
        reasoning: "They want the hours.",
        signature: "c2lnbmVk",
        blocks: [
          { type: "text", text: "We open at 9, " },
          citing("says the help page. 😀", "the help page"),
          { type: "text", text: "\n\nBye" },
        ],
      },
    ]),

  "with nothing to redact, structured output equals an unguarded one": (bench) =>
    assertEqualRuns(bench, [{ text: '{ "summary": "All is well.\\n" }' }], { structured: true }),

  async "with nothing to redact, each sample of the wire format equals an unguarded one"(bench) {
    const samples = bench.wire.samples?.((field) => `about-${field.replaceAll(".", "-")}`, bench.stream);
    assert.ok(samples, "the wire format has no samples");
    const all: string[] = [];
    for (const [name, turn] of Object.entries(samples)) {
      for (const change of (await changes(bench, [turn])) ?? []) all.push(`${name}: ${change}`);
    }
    assert.ok(all.length === 0, `guards changed runs that had nothing to redact:\n${all.join("\n")}`);
  },
};
