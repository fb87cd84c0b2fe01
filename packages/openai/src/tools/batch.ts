import type { ToolCall } from "@baluster/core";
import type { CallOptions, GuardedRun } from "@baluster/core/adapter";
import type { Session } from "../session.js";
import { asText } from "./call.js";

/** A call on its way to its function. */
export interface Admitted {
  readonly call: ToolCall<string>;
  readonly run: GuardedRun;
  readonly options: CallOptions;
  /** Whether it is the only call of its reply, so that it can pause without losing another's result. */
  readonly alone: boolean;
}

export interface Tool {
  /** Reads the arguments. What it throws is told to the model. */
  parse(args: string): unknown;
  execute(parsed: unknown): unknown;
}

/** Readies the calls of one reply. If one waits for a person this throws, so none of them runs. */
export async function admit(session: Session, base: GuardedRun, calls: readonly ToolCall<string>[]) {
  const batch: Admitted[] = [];
  for (const call of calls) {
    const issued = session.issued.take(call.id);
    const fromModel = issued?.name === call.name && issued.args === call.args;
    const run = base.with({ messages: issued?.messages });
    // Even an edit that no guard would ask about is not what the person saw.
    const mustHavePaused = !fromModel && (await run.paused(call.id));
    batch.push({ call, run, options: { fromModel, mustHavePaused }, alone: calls.length === 1 });
  }
  if (batch.length === 1) return batch;
  let waiting: Error | undefined;
  for (const { call, run, options } of batch) {
    const verdict = await run.preview(call, options);
    if (verdict.action === "ask") waiting ??= verdict.error;
  }
  if (waiting) throw waiting;
  return batch;
}

async function attempt({ parse }: Tool, args: unknown) {
  try {
    return { success: true, value: await parse(asText(args)) } as const;
  } catch (error) {
    return { success: false, error: error instanceof Error ? error : new Error(String(error)) } as const;
  }
}

async function outcome({ call, run, options, alone }: Admitted, tool: Tool): Promise<string> {
  // Before the check, so that nothing is spent on arguments that the tool would not take.
  const valid = await run.parse(call.name, call.args, async (args) => {
    const parsed = await attempt(tool, args);
    return parsed.success ? { success: true, value: null } : parsed;
  });
  if (!valid.success) return run.thrown(call, valid.error);
  const verdict = await run.call(call, options);
  if (verdict.action === "ask" && alone) throw verdict.error;
  if (verdict.action !== "run") return verdict.message;
  const parsed = await attempt(tool, verdict.args);
  if (!parsed.success) return run.thrown(call, parsed.error);
  // As text, since that is what the model gets: a class's `toJSON` may say more than its fields do.
  const result = await run.result(call, asText(await tool.execute(parsed.value)));
  return result.action === "pass" ? asText(result.value) : result.message;
}

/** Gives what the model is told of a call. An error of `execute` is thrown. */
export async function runCall(session: Session, admitted: Admitted, tool: Tool): Promise<string> {
  const told = await outcome(admitted, tool);
  session.results.set(admitted.call.id, told);
  return told;
}
