// Guards what a request adds to the agent's own model and tools: another model, toolsets, subagents and more.
import { resolveModelConfig } from "@mastra/core/llm";
import type { InputProcessor, ProcessInputStepArgs, ProcessInputStepResult } from "@mastra/core/processors";
import { type Attempts, guardedBy, guardResolved } from "./model.js";
import { reportOtherModels } from "./other-models.js";
import type { Session } from "./session.js";
import { guardTools } from "./tools.js";

type Step = Pick<ProcessInputStepResult, "model" | "tools">;
type Tools = Record<string, unknown>;

/** Mastra calls this method of a processor to get extra tools, even when it resumes a run without a model call. */
interface ToolLoader {
  getLoadedToolsForRequestContext?(request: { tools?: Tools }): Promise<Tools | undefined>;
}

/** Guards the model and the tools that a step is to use. */
export async function guardStep(session: Session, { model, tools }: Step, attempts: Attempts): Promise<Step> {
  const step: Step = {};
  if (model) {
    const resolved = await resolveModelConfig(model, session.requestContext);
    step.model = (
      guardedBy.get(resolved) === session ? resolved : guardResolved(session, resolved, attempts)
    ) as Step["model"];
  }
  if (tools) {
    const copies = Object.entries(guardTools(session, tools)).map(([name, tool]) => {
      const built = tool instanceof Object && "validateInput" in tool;
      return [name, built ? { ...tool } : tool] as const;
    });
    step.tools = Object.fromEntries(copies);
    session.allowParallel = () => {
      for (const [name, tool] of copies) {
        if (tool instanceof Object && "validateInput" in tool && !session.suspending.has(name))
          Object.assign(tool, { hasSuspendSchema: false });
      }
    };
  }
  return step;
}

/** Records declined calls. Mastra calls no tool hook for them, but marks them in the messages. */
async function recordDeclined(session: Session, { messages }: ProcessInputStepArgs): Promise<void> {
  for (const part of messages.at(-1)?.content.parts ?? []) {
    if (part.type !== "tool-invocation" || part.toolInvocation.approval?.approved !== false) continue;
    await (await session.run()).reject(part.toolInvocation.toolCallId);
  }
}

/**
 * The input processor that guards each step. It must come last, to see models and tools that other processors swap
 * in.
 */
export function guardsProcessor(session: Session, own: readonly object[]): InputProcessor & ToolLoader {
  return {
    id: "baluster",
    async getLoadedToolsForRequestContext(request) {
      const tools = { ...request.tools };
      for (const loader of own as ToolLoader[])
        Object.assign(tools, await loader.getLoadedToolsForRequestContext?.(request));
      return guardTools(session, tools);
    },
    async processInputStep(step) {
      if (step.stepNumber === 0) await reportOtherModels(session, step);
      await recordDeclined(session, step);
      return guardStep(session, step, step.state);
    },
    processLLMRequest({ model }) {
      if (guardedBy.get(model) === session) return;
      throw new TypeError(
        "[baluster] this call's prepareStep chose a model without guards: choose it in the agent's defaultOptions.prepareStep or in an input processor",
      );
    },
  };
}
