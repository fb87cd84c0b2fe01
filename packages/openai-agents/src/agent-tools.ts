import type { FunctionTool } from "@openai/agents";
import { copyOf } from "./guarding.js";

/** By a tool's `invoke`, which survives copying: how to make that tool of a guarded agent again. */
const makers = new WeakMap<object, () => object>();

export function rememberAgentTool<Tool extends { invoke: object }>(make: () => Tool): Tool {
  const tool = make();
  makers.set(tool.invoke, make);
  return tool;
}

export const runsGuardedAgent = (tool: FunctionTool): boolean => makers.has(tool.invoke);

/** To resume a nested run, the SDK finds the agent by its tool's identity, which only `asTool` can give. */
export function copyTool(tool: FunctionTool): FunctionTool {
  const make = makers.get(tool.invoke);
  if (make) return Object.assign(make(), tool);
  // The agent inside is out of reach, and would send its own tools' results to the provider unchecked.
  if ("on" in tool) {
    throw new TypeError(
      `[baluster] the tool ${tool.name} runs an agent that is not guarded: use withGuards(runner, agent, context).asTool(…)`,
    );
  }
  return copyOf(tool);
}
