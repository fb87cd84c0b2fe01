import { chatCompletions } from "../server/formats/chat-completions.js";
import { type ScriptedServer, scriptedServer } from "../server/scripted-server.js";
import type { RegisterTest } from "../subject.js";
import { approvalChecks } from "./checks/approvals.js";
import { blockChecks } from "./checks/blocks.js";
import { equalityChecks } from "./checks/equality.js";
import { fieldChecks } from "./checks/fields.js";
import { inputChecks } from "./checks/input.js";
import { promptOriginChecks, providerOriginChecks, resultOriginChecks } from "./checks/origins.js";
import { replyChecks } from "./checks/replies.js";
import { stoppingChecks } from "./checks/stopping.js";
import { streamChecks } from "./checks/streams.js";
import { toolChecks } from "./checks/tools.js";
import { type Checks, setScene } from "./scene.js";
import type { AdapterSubject } from "./subject.js";

const GROUPS: Readonly<Record<string, Checks>> = {
  input: { ...inputChecks, ...promptOriginChecks },
  tools: { ...toolChecks, ...resultOriginChecks },
  approvals: approvalChecks,
  replies: { ...replyChecks, ...blockChecks, ...stoppingChecks, ...equalityChecks, ...providerOriginChecks },
  fields: fieldChecks,
  streams: streamChecks,
};

async function runCheck(check: Checks[string], subject: AdapterSubject, stream: boolean): Promise<void> {
  const { wire = chatCompletions } = subject;
  const servers: ScriptedServer[] = [];
  try {
    await check({
      subject,
      wire,
      stream,
      async scene(script) {
        const server = await scriptedServer(script, { formats: [wire] });
        servers.push(server);
        return setScene(subject, stream, server);
      },
    });
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}

/**
 * Registers the tests that every adapter must pass. Each runs a support agent in the adapter's framework against a
 * scripted server, with whole replies and with streamed ones.
 *
 * @example
 * adapterConformance(test, { name: "my adapter", drive, request });
 */
export function adapterConformance(test: RegisterTest, subject: AdapterSubject): void {
  const { name, drive, skip = {} } = subject;
  if (typeof drive !== "function")
    throw new TypeError("[baluster] adapterConformance needs a drive function");
  const known = Object.entries(GROUPS).flatMap(([group, checks]) => [group, ...Object.keys(checks)]);
  for (const [skipped, reason] of Object.entries(skip)) {
    if (!known.includes(skipped))
      throw new TypeError(`[baluster] adapterConformance has no group or check "${skipped}" to skip`);
    if (!reason) throw new TypeError(`[baluster] adapterConformance needs a reason to skip "${skipped}"`);
  }
  for (const stream of skip.streams ? [false] : [false, true]) {
    for (const [group, checks] of Object.entries(GROUPS)) {
      if (skip[group] || (group === "streams" && !stream)) continue;
      for (const [promise, check] of Object.entries(checks)) {
        if (skip[promise]) continue;
        test(`${name}, ${stream ? "streamed" : "whole"}, ${group}: ${promise}`, () =>
          runCheck(check, subject, stream));
      }
    }
  }
}
