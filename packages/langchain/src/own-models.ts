import type { GuardedRun } from "@baluster/core/adapter";
import type { AgentMiddleware } from "langchain";

/** LangChain's middleware that sends the stored, unchecked messages to a model other than the agent's. */
const HAS_OWN_MODEL =
  /^(LLMToolSelector|(Summarization|ToolEmulator|OpenAIModeration|(OpenAI)?(ModelRouter|AutoMode))Middleware)$/;

export function reportOwnModels(run: GuardedRun, middleware: readonly AgentMiddleware[]): void {
  for (const { name } of middleware) {
    if (HAS_OWN_MODEL.test(name)) run.uninspected("input", `what ${name} sends to a model of its own`);
  }
}
