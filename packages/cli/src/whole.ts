import {
  createRunner,
  type Finding,
  type Result,
  type Runner,
  type Stage,
  type ToolCall,
} from "@baluster/core";
import { freshContext, type Policy } from "./policy.js";

export interface GuardFinding extends Finding {
  readonly guard: string;
}

/** Checks a value in one piece. For a tool result, the value is the result alone. */
export async function checkWhole(
  runner: Runner,
  stage: Stage,
  value: unknown,
  context = freshContext(),
): Promise<Result<unknown>> {
  if (stage === "input") return runner.checkInput(value as string, context);
  if (stage === "output") return runner.checkOutput(value, context);
  if (stage === "toolCall")
    return runner.checkToolCall({ id: "call", ...(value as object) } as ToolCall, context);
  const checked = await runner.checkToolResult({ id: "call", name: "tool", result: value }, context);
  return checked.action === "block" ? checked : { ...checked, value: checked.value.result };
}

/**
 * A check's findings, as positions in the text that was given. If an earlier guard rewrote the text, a later
 * guard's positions are in the rewritten text, so that guard is asked again about the original.
 */
export async function findingsIn(
  text: string,
  { trace }: Result<unknown>,
  policy: Policy,
  stage: Stage,
): Promise<GuardFinding[]> {
  const found: GuardFinding[][] = [];
  let rewritten = false;
  for (const [order, guard] of policy.guardsFor(stage).entries()) {
    const entry = trace[order];
    let findings = entry?.findings ?? [];
    if (rewritten && findings.length > 0) {
      const alone = createRunner({ guards: [guard], limits: policy.options.limits });
      findings = (await checkWhole(alone, stage, text)).trace[0]?.findings ?? [];
    }
    found.push(findings.map((finding) => ({ ...finding, guard: guard.name })));
    rewritten ||= entry?.action === "transform" && !entry.shadow;
  }
  return found.flat().sort((a, b) => a.start - b.start);
}
