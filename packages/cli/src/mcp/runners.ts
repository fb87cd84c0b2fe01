import { type AuditListener, createRunner, memoryStore, type Runner, type TraceEntry } from "@baluster/core";
import { checks, guardsOf } from "../guards.js";
import type { Policy } from "../policy.js";
import { causeOf } from "../status.js";
import { say } from "../terminal.js";

/** Writes blocks and failures to stderr, which a client keeps as the server's log. */
function traceLogger(): (entry: TraceEntry) => void {
  const noted = new Set<string | undefined>();
  return ({ guard, stage, action, reason, shadow, error }) => {
    if (guard === "uninspected") {
      if (!noted.has(reason)) say(`baluster: note: ${reason}`);
      noted.add(reason);
    } else if (guard === "proxy") say(`baluster: ${reason}`);
    else if (guard === "audit") say(`baluster: an audit event was lost: ${causeOf(error ?? reason)}`);
    // A guard of the user's may quote the arguments in its reason.
    else if (action === "block") say(`baluster: ${guard} ${shadow ? "would block" : "blocked"} a ${stage}`);
    else if (action === "error") say(`baluster: ${guard} failed on a ${stage}: ${reason}`);
    else if (action === "confirm" && !shadow) say(`baluster: ${guard} holds a call for approval`);
  };
}

/** The runner for calls and results, and one for the server's other text. They share a store and their listeners. */
export function proxyRunners(
  policy: Policy,
  audit: AuditListener | undefined,
): Record<"runner" | "textRunner", Runner> {
  const guards = guardsOf(policy);
  const idle = guards.filter((guard) => !checks(guard, "toolCall") && !checks(guard, "toolResult"));
  if (idle.length === guards.length)
    throw new Error("no guard of the policy checks toolCall or toolResult, the only stages that MCP has");
  for (const { name } of idle)
    say(`baluster: note: ${name} does nothing here, as its stages lack toolCall and toolResult`);

  const { store = memoryStore(), onTrace, onAudit } = policy.options;
  const log = traceLogger();
  const options: typeof policy.options = {
    ...policy.options,
    store,
    onTrace(entry, context) {
      log(entry);
      return onTrace?.(entry, context);
    },
    ...(audit && {
      onAudit(event) {
        try {
          return onAudit?.(event);
        } finally {
          audit(event);
        }
      },
    }),
  };
  // A guard marked `first`, such as toolFlow, learns from results. A listing or a log line is none.
  const textGuards = guards.filter(({ first }) => !first);
  return { runner: createRunner(options), textRunner: createRunner({ ...options, guards: textGuards }) };
}
