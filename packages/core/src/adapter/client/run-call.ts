import type { ToolCall } from "../../contract/values.js";
import type { CallOptions } from "../calls.js";
import type { GuardedRun } from "../guarded-run.js";

/** A call on its way to its function. */
export interface Admitted {
  readonly call: ToolCall;
  readonly run: GuardedRun;
  readonly options: CallOptions;
  /** Whether it is the only call of its reply, so that it can pause without losing another's result. */
  readonly alone: boolean;
}

/** A function of the application's. */
export interface ClientTool {
  /** Reads the arguments. What it throws is told to the model. */
  parse(args: unknown): unknown;
  /** Gives the result as the model is to get it. */
  execute(parsed: unknown): unknown;
  /** Gives what the model is to be told of an error of `execute`. Without it, the error ends the run. */
  describe?(error: unknown): unknown;
}

/** What the model is told of a call. */
export interface CallOutcome {
  readonly content: unknown;
  readonly isError: boolean;
}

const failed = (content: unknown): CallOutcome => ({ content, isError: true });

async function attempt(work: () => unknown) {
  try {
    return { success: true, value: await work() } as const;
  } catch (error) {
    return { success: false, error: error as Error } as const;
  }
}

export async function runCall(
  { call, run, options, alone }: Admitted,
  tool: ClientTool,
): Promise<CallOutcome> {
  // Before the check, so that nothing is spent on arguments that the tool would not take.
  const valid = await run.parse(call.name, call.args, async (args) => {
    const parsed = await attempt(() => tool.parse(args));
    return parsed.success ? { success: true, value: null } : parsed;
  });
  if (!valid.success) return failed(await run.thrown(call, valid.error));
  const verdict = await run.call(call, options);
  if (verdict.action === "ask" && alone) throw verdict.error;
  if (verdict.action !== "run") return failed(verdict.message);
  const parsed = await attempt(() => tool.parse(verdict.args));
  if (!parsed.success) return failed(await run.thrown(call, parsed.error));
  const ran = await attempt(() => tool.execute(parsed.value));
  if (!ran.success && !tool.describe) throw ran.error;
  const result = await run.result(call, ran.success ? ran.value : tool.describe?.(ran.error), {
    args: verdict.args,
    isError: !ran.success,
  });
  return result.action === "pass" ? { content: result.value, isError: !ran.success } : failed(result.message);
}
