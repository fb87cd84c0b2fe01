import type { Agent, AgentInputItem, FunctionToolResult, ToolsToFinalOutputResult } from "@openai/agents";
import { toSmartString } from "@openai/agents/utils";
import type { Guarding } from "./guarding.js";
import { qualifiedName } from "./tools.js";

/** Implements the SDK's two built-in ways to end a run on a tool's result: the first tool, or a list of names. */
function stopAt(results: FunctionToolResult[], names?: string[]): ToolsToFinalOutputResult {
  const result = results.find(
    ({ tool }) => !names || names.includes(tool.name) || names.includes(qualifiedName(tool)),
  );
  return result?.type === "function_output"
    ? { isFinalOutput: true, isInterrupted: undefined, finalOutput: toSmartString(result.output) }
    : { isFinalOutput: false, isInterrupted: undefined };
}

/**
 * Wraps `toolUseBehavior` so that a tool result which ends the run is checked as the reply. No model call follows
 * it.
 */
export function guardToolUse(
  guarding: Guarding,
  agent: Agent,
  own: Agent["toolUseBehavior"],
): Agent["toolUseBehavior"] {
  if (own === "run_llm_again") return own;
  const guarded: Agent["toolUseBehavior"] = async (runContext, results) => {
    guarding.throwIfHalted(runContext);
    const outcome =
      typeof own === "function"
        ? await own(runContext, results)
        : stopAt(results, typeof own === "object" ? own.stopAtToolNames : undefined);
    if (!outcome.isFinalOutput) return outcome;
    await guarding.recordRejections(results.map(({ runItem }) => runItem.rawItem as AgentInputItem));
    const format = agent.outputType === "text" ? "text" : "json";
    const finalOutput = await guarding.run.reply(outcome.finalOutput, format);
    return { ...outcome, finalOutput };
  };
  return typeof own === "function"
    ? guarding.once(own, () => guarded)
    : guarding.once(guarded, () => guarded);
}
