import type { FunctionTool } from "@openai/agents";
import { copyOf } from "./guarding.js";

/** Functions that recreate a guarded agent's `asTool` tool. The key is the tool's `invoke`, which survives copying. */
const makers = new WeakMap<object, () => object>();

/** Makes a tool from a guarded agent, and remembers how, so that `copyTool` can make it again. */
export function rememberAgentTool<Tool extends { invoke: object }>(make: () => Tool): Tool {
  const tool = make();
  makers.set(tool.invoke, make);
  return tool;
}

/** Whether a tool came from a guarded agent's `asTool`. */
export const runsGuardedAgent = (tool: FunctionTool): boolean => makers.has(tool.invoke);

/** Copies a tool. An agent's tool is remade with `asTool`, as the SDK resumes a nested run by that tool's identity. */
export function copyTool(tool: FunctionTool): FunctionTool {
  const make = makers.get(tool.invoke);
  if (make) return Object.assign(make(), tool);
  // An unguarded agent's tool. That agent cannot be reached from here, and would send tool results unchecked.
  if ("on" in tool) {
    throw new TypeError(
      `[baluster] the tool ${tool.name} runs an agent that is not guarded: use withGuards(runner, agent, context).asTool(…)`,
    );
  }
  return copyOf(tool);
}
