import type { Agent, AgentInputItem, FunctionToolResult, ToolsToFinalOutputResult } from "@openai/agents";
import { toSmartString } from "@openai/agents/utils";
import type { Session } from "./session.js";
import { qualifiedName } from "./tools.js";

/** The SDK's own two ways to end a run on a tool's result. */
function stopAt(results: FunctionToolResult[], names?: string[]): ToolsToFinalOutputResult {
  const result = results.find(
    ({ tool }) => !names || names.includes(tool.name) || names.includes(qualifiedName(tool)),
  );
  return result?.type === "function_output"
    ? { isFinalOutput: true, isInterrupted: undefined, finalOutput: toSmartString(result.output) }
    : { isFinalOutput: false, isInterrupted: undefined };
}

/** A tool's result that ends the run is the reply, and no model call follows it. */
export function guardToolUse(
  session: Session,
  { toolUseBehavior: own, outputType }: Agent,
): Agent["toolUseBehavior"] {
  if (own === "run_llm_again") return own;
  const guarded: Agent["toolUseBehavior"] = async (runContext, results) => {
    session.throwIfHalted(runContext);
    const outcome =
      typeof own === "function"
        ? await own(runContext, results)
        : stopAt(results, typeof own === "object" ? own.stopAtToolNames : undefined);
    if (!outcome.isFinalOutput) return outcome;
    await session.recordRejections(results.map(({ runItem }) => runItem.rawItem as AgentInputItem));
    const finalOutput = await session.run.reply(outcome.finalOutput, outputType === "text" ? "text" : "json");
    return { ...outcome, finalOutput };
  };
  return typeof own === "function" ? session.once(own, () => guarded) : session.once(guarded, () => guarded);
}
