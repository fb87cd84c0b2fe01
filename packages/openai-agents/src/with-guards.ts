import type { Context, Runner } from "@baluster/core";
import { type AdapterOptions, guardRun } from "@baluster/core/adapter";
import type { ModelProvider, Session } from "@openai/agents";
import { guardAgent, isGuarded } from "./agent.js";
import { Guarding } from "./guarding.js";
import { guardSession, isSession } from "./session.js";

/** The options that every adapter takes, and `modelProvider`. */
export interface GuardOptions extends AdapterOptions {
  /** Resolves an agent's model when that is a name, or is not set. Default: the SDK's default provider. */
  readonly modelProvider?: ModelProvider;
}

/**
 * Returns a session that stores only what has passed the input guards. Use it for a session that sends its items to
 * the provider, such as `OpenAIConversationsSession`, with the same context as the agent.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { withGuards } from "@baluster/openai-agents";
 * import { pii } from "@baluster/pii";
 * import { OpenAIConversationsSession } from "@openai/agents";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const context = { userId: "user-1", conversationId: "chat-1" };
 * const session = withGuards(runner, new OpenAIConversationsSession(), context);
 * ```
 */
export function withGuards<Stored extends Session, Deps = unknown>(
  runner: Runner<Deps>,
  session: Stored,
  context?: Context<Deps>,
  options?: AdapterOptions,
): Stored;
/**
 * Returns a copy of an agent whose model, tools and handoffs are guarded. Run and resume it like any other agent.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { withGuards } from "@baluster/openai-agents";
 * import { pii } from "@baluster/pii";
 * import { Agent, run } from "@openai/agents";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const context = { userId: "user-1", conversationId: "chat-1" };
 * const result = await run(withGuards(runner, new Agent({ name: "Support" }), context), "Hello");
 * ```
 */
export function withGuards<Agent extends { readonly name: string; getAllTools: unknown }, Deps = unknown>(
  runner: Runner<Deps>,
  agent: Agent,
  context?: Context<Deps>,
  options?: GuardOptions,
): Agent;
export function withGuards(
  runner: Runner,
  target: object,
  context?: Context,
  { modelProvider, ...options }: GuardOptions = {},
): object {
  const run = guardRun(runner, context, options);
  if (isSession(target)) return guardSession(run, target);
  if (typeof Object(target).getAllTools !== "function") {
    throw new TypeError("[baluster] withGuards takes an Agent or a Session after the runner");
  }
  if (isGuarded(target)) {
    throw new TypeError("[baluster] this agent is already guarded, for one context: pass the original");
  }
  if (modelProvider !== undefined && typeof modelProvider?.getModel !== "function") {
    throw new TypeError('[baluster] withGuards: option "modelProvider" must have a getModel method');
  }
  return guardAgent(new Guarding(run, modelProvider), target as never);
}
