import type { Context, Runner } from "@baluster/core";
import { type AdapterOptions, type GuardedRun, guardRun } from "@baluster/core/adapter";
import type { InferInteropZodOutput } from "@langchain/core/utils/types";
import { type AgentMiddleware, createMiddleware, type Runtime } from "langchain";
import { callGuardedModel } from "./model.js";
import { keepingBlocks, reportOwnModels } from "./other-middleware.js";
import { checkOutput } from "./tool-results.js";
import { guardTool, isRunnableTool } from "./tools.js";

/** The settings of `createAgent` that guards read. Any other setting is passed through. */
export interface GuardedSettings {
  readonly model: unknown;
  readonly tools?: readonly unknown[];
  readonly middleware?: readonly AgentMiddleware[];
  readonly version?: string;
}

/**
 * A context for guards, or a function that makes one from LangChain's runtime, so that one agent can serve many
 * users.
 */
export type ContextSource<Settings = GuardedSettings, Deps = unknown> =
  Context<Deps> | ((runtime: Runtime<RunContextOf<Settings>>) => Context<Deps>);

type RunContextOf<Settings> = Settings extends { readonly contextSchema: infer Schema }
  ? InferInteropZodOutput<Schema>
  : unknown;

const NAME = "BalusterGuards";

function checkSettings(settings: GuardedSettings): void {
  const refuse = (problem: string): never => {
    throw new TypeError(`[baluster] withGuards ${problem}`);
  };
  if (!settings?.model || "invoke" in settings)
    refuse("takes the settings of createAgent, such as { model, tools }");
  // "v1" runs all the calls of a turn in one task, so resuming after a pause would run them all again.
  if (settings.version === "v1") refuse('needs the default version of createAgent, not "v1"');
  if (settings.middleware?.some(({ name }) => name === NAME))
    refuse("was given settings that it has guarded already");
}

/**
 * Returns the settings for `createAgent` with the guards added as the last middleware, closest to the model and
 * tools.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { withGuards } from "@baluster/langchain";
 * import { pii } from "@baluster/pii";
 * import { ChatOpenAI } from "@langchain/openai";
 * import { createAgent } from "langchain";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const agent = createAgent(withGuards(runner, { model: new ChatOpenAI("model-name"), tools: [] }, { userId: "user-1" }));
 * ```
 */
export function withGuards<const Settings extends GuardedSettings, Deps = unknown>(
  runner: Runner<Deps>,
  settings: Settings,
  context?: ContextSource<NoInfer<Settings>, Deps>,
  options?: AdapterOptions,
): Settings {
  const unbound = guardRun(runner, typeof context === "function" ? {} : context, options);
  checkSettings(settings);
  const { middleware = [], tools = [] } = settings;
  // Such middleware runs before the guards do, so it must be refused now, not during a run.
  if (options?.onUninspected === "block") reportOwnModels(unbound, middleware);
  const registered = [...tools, ...middleware.flatMap((one) => one.tools ?? [])].filter(isRunnableTool);
  const throwsToolErrors = middleware.some(({ wrapToolCall }) => wrapToolCall);

  function runOf(runtime: Runtime): GuardedRun {
    const thread = runtime.configurable?.thread_id;
    const run = unbound.with(
      typeof context === "function" ? guardRun(runner, context(runtime as never)).context : {},
    );
    return run.with({
      conversationId: run.context.conversationId ?? (thread === undefined ? undefined : `${thread}`),
      signal: runtime.signal,
    });
  }

  // LangChain wraps errors that a hook throws, but not those from the model or tool, so the guards run inside
  // those.
  const guards = createMiddleware({
    name: NAME,
    async wrapModelCall(request, handler) {
      const run = runOf(request.runtime);
      reportOwnModels(run, middleware);
      return callGuardedModel(run, request, handler);
    },
    async wrapToolCall(request, handler) {
      const run = runOf(request.runtime);
      const { id = "", name } = request.toolCall;
      const tool = request.tool ?? registered.find((one) => one.name === name);
      let reached = false;
      const guarded = isRunnableTool(tool)
        ? guardTool(run, tool, throwsToolErrors, () => (reached = true))
        : tool;
      const result = await handler({ ...request, tool: guarded });
      if (reached) return result;
      // An error without a tool is LangChain's own reply to an unknown tool name, and needs no report.
      if (tool || Object(result).status !== "error") {
        run.uninspected("toolCall", "a call that later middleware answers");
      }
      return checkOutput(run, { id, name }, result, false);
    },
  });
  return { ...settings, middleware: [...middleware.map(keepingBlocks), guards] };
}
