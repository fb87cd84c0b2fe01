import {
  type Context,
  createRunner,
  type Finding,
  type Guard,
  type Message,
  type Meta,
  type Result,
  type Runner,
  type Stage,
  type Store,
  type ToolCall,
  type ToolResult,
} from "@baluster/core";

/** The options of `decide`: a context, and where to run the check. */
export interface DecideOptions<Deps = unknown> extends Context<Deps> {
  /** The stage to run. Default: what the value's shape suggests; for a string, the guard's first stage that takes one. */
  readonly stage?: Stage;
  /** The store that the guard uses. Default: an empty one. */
  readonly store?: Store;
}

/** A result, with the guard's evidence beside it. */
export type Decided<T> = Result<T> & {
  readonly reason?: string | undefined;
  readonly meta?: Meta | undefined;
  readonly findings: readonly Finding[];
};

const has = (value: unknown, field: string): boolean =>
  typeof value === "object" && value !== null && field in value;

function stagesOf<Deps>(guard: Guard<Deps>): Stage[] {
  const stages = ["input", "output", "toolCall", "toolResult"] as const;
  const reveals = (stage: Stage) => has(guard.reveal, stage);
  return stages.filter(
    (stage) => reveals(stage) || (guard[stage] && (guard.stages?.includes(stage) ?? true)),
  );
}

function suggestedStages(value: unknown): Stage[] {
  if (typeof value === "string") return ["input", "output", "toolResult"];
  // A result may carry its call's arguments.
  if (has(value, "name") && has(value, "result")) return ["toolResult", "output"];
  if (has(value, "name") && has(value, "args")) return ["toolCall", "output"];
  const isHistory = Array.isArray(value) && value.every((message) => has(message, "role"));
  return isHistory ? ["input", "output"] : ["output"];
}

/** Throws rather than pick a stage that the guard skips, where every value would pass. */
export function stageFor<Deps>(guard: Guard<Deps>, value: unknown, wanted?: Stage): Stage {
  const own = stagesOf(guard);
  const candidates = wanted ? [wanted] : suggestedStages(value);
  const stage = candidates.find((candidate) => own.includes(candidate));
  if (stage) return stage;
  throw new TypeError(
    `[baluster] ${guard.name} checks ${own.join(", ")}, but this value is for ${candidates[0]}`,
  );
}

/** One check in any stage. A string stands for a tool's result as well. */
export async function checkIn<T, Deps>(
  runner: Runner<Deps>,
  stage: Stage,
  value: T,
  context?: Context<Deps>,
): Promise<Result<T>> {
  if (stage === "toolResult" && typeof value === "string") {
    const result = await runner.checkToolResult({ id: "call", name: "tool", result: value }, context);
    return result.action === "block" ? result : { ...result, value: result.value.result };
  }
  const checks = {
    input: () => runner.checkInput(value as Message[], context),
    output: () => runner.checkOutput(value, context),
    toolCall: () => runner.checkToolCall(value as ToolCall, context),
    toolResult: () => runner.checkToolResult(value as ToolResult, context),
  };
  return checks[stage]() as Promise<Result<T>>;
}

/**
 * Runs one guard on one value: a string, messages, a structured reply, a tool call or its result.
 *
 * @example
 * ```ts
 * import { pii } from "@baluster/pii";
 * import { decide } from "@baluster/testkit";
 *
 * const { action, reason } = await decide(pii(), "Mail ada@example.com");
 * console.log(action, reason); // transform found 1 EMAIL_ADDRESS
 * ```
 */
export async function decide<T, Deps = unknown>(
  guard: Guard<Deps>,
  value: T,
  { stage, store, ...context }: DecideOptions<Deps> = {},
): Promise<Decided<T extends string ? string : T>> {
  const runner = createRunner<Deps>({ guards: [guard], store });
  const result = await checkIn(runner, stageFor(guard, value, stage), value, context);
  const entry = result.trace.findLast(({ action }) => action !== "allow") ?? result.trace.at(-1);
  const findings = result.trace.flatMap((traced) => traced.findings ?? []);
  return { reason: entry?.reason, meta: entry?.meta, findings, ...result } as never;
}
