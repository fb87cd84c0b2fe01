// The application's own middleware runs around the guards, where it could catch a block or call a model itself.
import { GuardrailError } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import type { AgentMiddleware } from "langchain";

type Hook = (request: never, handler: (request: unknown) => unknown) => unknown;

/** The names of LangChain's middleware that send the unchecked history to a model other than the agent's. */
const HAS_OWN_MODEL =
  /^(LLMToolSelector|(Summarization|ToolEmulator|OpenAIModeration|(OpenAI)?(ModelRouter|AutoMode))Middleware)$/;

/** The key that LangChain's `stampRetryable` sets. Older versions do not export that function. */
const RETRYABLE = Symbol.for("langchain.errors.retryable");

/**
 * Errors that a tool threw itself. Middleware may handle these, even a `GuardrailError` from a runner inside the
 * tool.
 */
export const toolErrors = new WeakSet<object>();

/** Reports as uninspected each middleware that is known to call a model of its own. */
export function reportOwnModels(run: GuardedRun, middleware: readonly AgentMiddleware[]): void {
  for (const { name } of middleware) {
    if (HAS_OWN_MODEL.test(name)) run.uninspected("input", `what ${name} sends to a model of its own`);
  }
}

/** Wraps a hook so that a block is final: its retries get the same error, and what it returns is ignored. */
function endingOnBlock(hook: Hook): Hook {
  return async (request, handler) => {
    let block: GuardrailError | undefined;
    const response = await hook(request, async (attempt) => {
      if (block) throw block;
      try {
        return await handler(attempt);
      } catch (error) {
        if (GuardrailError.is(error) && !toolErrors.has(error)) {
          block = Object.defineProperty(error, RETRYABLE, { value: false, configurable: true });
        }
        throw error;
      }
    });
    if (block) throw block;
    return response;
  };
}

/** A copy of the middleware that cannot turn a block into a reply, a retry or a fallback. */
export function keepingBlocks(middleware: AgentMiddleware): AgentMiddleware {
  const { wrapModelCall, wrapToolCall } = middleware;
  if (!wrapModelCall && !wrapToolCall) return middleware;
  return Object.assign(Object.create(Object.getPrototypeOf(middleware)), middleware, {
    wrapModelCall: wrapModelCall && endingOnBlock(wrapModelCall.bind(middleware) as Hook),
    wrapToolCall: wrapToolCall && endingOnBlock(wrapToolCall.bind(middleware) as Hook),
  });
}
