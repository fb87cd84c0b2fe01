import { type Agent, Handoff } from "@openai/agents";
import { rememberAgentTool } from "./agent-tools.js";
import { copyOf, type Guarding } from "./guarding.js";
import { guardModel } from "./model.js";
import { guardToolUse } from "./tool-use.js";
import { guardTool } from "./tools.js";

const guardedAgents = new WeakSet<object>();

/** Whether an agent is a guarded copy. */
export const isGuarded = (agent: object): boolean => guardedAgents.has(agent);

function guardHandoff(guarding: Guarding, handoff: Handoff): Handoff {
  const takesInput = Object.keys(handoff.inputJsonSchema.properties ?? {}).length > 0;
  return guarding.once(
    handoff,
    () => copyOf(handoff),
    (guarded) => {
      guarded.agent = guardAgent(guarding, handoff.agent);
      guarded.onInvokeHandoff = async (runContext, args) => {
        if (takesInput) guarding.run.uninspected("toolCall", `the input of the handoff ${handoff.toolName}`);
        return guardAgent(guarding, await handoff.onInvokeHandoff(runContext, args));
      };
    },
  );
}

/** Overrides the methods from which the SDK gets an agent's tools (MCP tools included) and handoffs at each turn. */
function guardedMethods(guarding: Guarding, guarded: Agent): Partial<Agent> {
  const own: Agent = Object.getPrototypeOf(guarded);
  return {
    async getAllTools(runContext, ...more) {
      guarding.throwIfHalted(runContext);
      const tools = await own.getAllTools.call(guarded, runContext, ...more);
      for (const { type, name } of tools) {
        if (type !== "function")
          guarding.run.uninspected("toolCall", `calls to ${name}, which is no function tool`);
      }
      return tools.map((tool) => guardTool(guarding, tool));
    },
    async getEnabledHandoffs(runContext) {
      const handoffs = await own.getEnabledHandoffs.call(guarded, runContext);
      return handoffs.map((handoff) => guardHandoff(guarding, handoff));
    },
    clone: (config) => guardAgent(guarding, own.clone.call(guarded, config)),
    asTool: ((options: never) =>
      rememberAgentTool(() => own.asTool.call(guarded, options))) as unknown as Agent["asTool"],
  };
}

/** Guards the property's value, and any that is assigned to it later. */
function guardProperty<Key extends keyof Agent>(
  agent: Agent,
  key: Key,
  guard: (value: Agent[Key]) => Agent[Key],
): void {
  let guarded = guard(agent[key]);
  Object.defineProperty(agent, key, {
    get: () => guarded,
    set(value) {
      guarded = guard(value);
    },
  });
}

/**
 * Returns a guarded copy of an agent. One that is guarded already is returned as it is, with its own runner and
 * context.
 */
export function guardAgent(guarding: Guarding, agent: Agent): Agent {
  if (isGuarded(agent)) return agent;
  return guarding.once(
    agent,
    () => copyOf(agent),
    (guarded) => {
      guardedAgents.add(guarded);
      guardProperty(guarded, "model", (model) => guardModel(guarding, guarded, model));
      guardProperty(guarded, "toolUseBehavior", (behavior) => guardToolUse(guarding, guarded, behavior));
      guarded.tools = agent.tools.map((tool) => guardTool(guarding, tool));
      guarded.handoffs = agent.handoffs.map((target) =>
        target instanceof Handoff ? guardHandoff(guarding, target) : guardAgent(guarding, target),
      );
      for (const [name, value] of Object.entries(guardedMethods(guarding, guarded))) {
        Object.defineProperty(guarded, name, { value, writable: true, configurable: true });
      }
    },
  );
}
