import type { Context, Runner } from "@baluster/core";
import { type AdapterOptions, guardRun } from "@baluster/core/adapter";
import type { ModelProvider } from "@openai/agents";
import { guardAgent, isGuarded } from "./agent.js";
import { Session } from "./session.js";

export interface GuardOptions extends AdapterOptions {
  /** Finds the model of an agent that names one, or has none. Default: the SDK's default provider. */
  readonly modelProvider?: ModelProvider;
}

/** Gives a copy of an agent whose model, tools and handoffs are guarded. Run it, and resume it, as any agent. */
export function withGuards<Agent extends { readonly name: string; getAllTools: unknown }, Deps = unknown>(
  runner: Runner<Deps>,
  agent: Agent,
  context?: Context<Deps>,
  { modelProvider, ...options }: GuardOptions = {},
): Agent {
  const run = guardRun(runner, context, options);
  if (typeof agent?.getAllTools !== "function") {
    throw new TypeError("[baluster] withGuards takes an Agent after the runner");
  }
  if (isGuarded(agent)) {
    throw new TypeError("[baluster] this agent is already guarded, for one context: pass the original");
  }
  if (modelProvider !== undefined && typeof modelProvider?.getModel !== "function") {
    throw new TypeError('[baluster] withGuards: option "modelProvider" must have a getModel method');
  }
  return guardAgent(new Session(run, modelProvider), agent as never) as never;
}
