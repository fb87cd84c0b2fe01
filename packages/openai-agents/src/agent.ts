import { type Agent, Handoff } from "@openai/agents";
import { rememberAgentTool } from "./agent-tools.js";
import { guardModel } from "./model.js";
import { copyOf, type Session } from "./session.js";
import { guardToolUse } from "./tool-use.js";
import { guardTool } from "./tools.js";

const guardedAgents = new WeakSet<object>();

export const isGuarded = (agent: object): boolean => guardedAgents.has(agent);

function guardHandoff(session: Session, handoff: Handoff): Handoff {
  const takesInput = Object.keys(handoff.inputJsonSchema.properties ?? {}).length > 0;
  return session.once(
    handoff,
    () => copyOf(handoff),
    (guarded) => {
      guarded.agent = guardAgent(session, handoff.agent);
      guarded.onInvokeHandoff = async (runContext, args) => {
        if (takesInput) session.run.uninspected("toolCall", `the input of the handoff ${handoff.toolName}`);
        return guardAgent(session, await handoff.onInvokeHandoff(runContext, args));
      };
    },
  );
}

/** The SDK asks these for what an agent has at each turn, which includes the tools of its MCP servers. */
function guardedMethods(session: Session, guarded: Agent): Partial<Agent> {
  const own: Agent = Object.getPrototypeOf(guarded);
  return {
    async getAllTools(runContext, ...more) {
      session.throwIfHalted(runContext);
      const tools = await own.getAllTools.call(guarded, runContext, ...more);
      for (const { type, name } of tools) {
        if (type !== "function")
          session.run.uninspected("toolCall", `calls to ${name}, which is no function tool`);
      }
      return tools.map((tool) => guardTool(session, tool));
    },
    async getEnabledHandoffs(runContext) {
      const handoffs = await own.getEnabledHandoffs.call(guarded, runContext);
      return handoffs.map((handoff) => guardHandoff(session, handoff));
    },
    clone: (config) => guardAgent(session, own.clone.call(guarded, config)),
    asTool: ((options: never) =>
      rememberAgentTool(() => own.asTool.call(guarded, options))) as unknown as Agent["asTool"],
  };
}

/** An agent that is guarded already keeps its own runner and context. */
export function guardAgent(session: Session, agent: Agent): Agent {
  if (isGuarded(agent)) return agent;
  return session.once(
    agent,
    () => copyOf(agent),
    (guarded) => {
      guardedAgents.add(guarded);
      guarded.model = guardModel(session, agent);
      guarded.tools = agent.tools.map((tool) => guardTool(session, tool));
      guarded.toolUseBehavior = guardToolUse(session, agent);
      guarded.handoffs = agent.handoffs.map((target) =>
        target instanceof Handoff ? guardHandoff(session, target) : guardAgent(session, target),
      );
      for (const [name, value] of Object.entries(guardedMethods(session, guarded))) {
        Object.defineProperty(guarded, name, { value, writable: true, configurable: true });
      }
    },
  );
}
