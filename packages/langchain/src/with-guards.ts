import type { Context, Message, Runner } from "@baluster/core";
import { type AdapterOptions, guardRun, Recent } from "@baluster/core/adapter";
import type { InferInteropZodOutput } from "@langchain/core/utils/types";
import { type AgentMiddleware, createMiddleware, type Runtime } from "langchain";
import { callGuardedModel } from "./model.js";
import { reportOwnModels } from "./own-models.js";
import type { Step } from "./step.js";
import { guardTool, isRunnableTool } from "./tools.js";

/** The settings of `createAgent` that guards read. Any other setting is passed through. */
export interface GuardedSettings {
  readonly model: unknown;
  readonly tools?: readonly unknown[];
  readonly middleware?: readonly AgentMiddleware[];
  readonly version?: string;
}

/** A function lets one agent serve many users. */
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
  // That version runs all the calls of a turn in one task, which a pause would start again.
  if (settings.version === "v1") refuse('needs the default version of createAgent, not "v1"');
  if (settings.middleware?.some(({ name }) => name === NAME))
    refuse("was given settings that it has guarded already");
}

/** Gives the settings for `createAgent`, with the guards as the last middleware: next to the model and the tools. */
export function withGuards<const Settings extends GuardedSettings, Deps = unknown>(
  runner: Runner<Deps>,
  settings: Settings,
  context?: ContextSource<NoInfer<Settings>, Deps>,
  options?: AdapterOptions,
): Settings {
  const unbound = guardRun(runner, typeof context === "function" ? {} : context, options);
  checkSettings(settings);
  const { middleware = [], tools = [] } = settings;
  // They run before the guards do, so a refusal cannot wait for a run.
  if (options?.onUninspected === "block") reportOwnModels(unbound, middleware);
  const registered = [...tools, ...middleware.flatMap((one) => one.tools ?? [])].filter(isRunnableTool);
  const throwsToolErrors = middleware.some(({ wrapToolCall }) => wrapToolCall);
  const prompts = new Recent<string, readonly Message[]>();

  function stepOf(runtime: Runtime): Step {
    const thread = runtime.configurable?.thread_id;
    const threadId = thread === undefined ? undefined : `${thread}`;
    const given = guardRun(
      runner,
      typeof context === "function" ? context(runtime as never) : context,
      options,
    );
    const run = given.with({
      conversationId: given.context.conversationId ?? threadId,
      signal: runtime.signal,
    });
    const keyOf = (callId: string) =>
      JSON.stringify([run.context.userId, run.context.conversationId, callId]);
    return {
      run,
      noteCall: (callId, prompt) => void prompts.set(keyOf(callId), prompt),
      takePrompt: (callId) => prompts.take(keyOf(callId)),
    };
  }

  // LangChain wraps an error that a hook throws, but not one from the model or tool that the hook passes on.
  const guards = createMiddleware({
    name: NAME,
    async wrapModelCall(request, handler) {
      const step = stepOf(request.runtime);
      reportOwnModels(step.run, middleware);
      return callGuardedModel(step, request, handler);
    },
    wrapToolCall(request, handler) {
      const tool = request.tool ?? registered.find(({ name }) => name === request.toolCall.name);
      if (!isRunnableTool(tool)) return handler(request);
      return handler({ ...request, tool: guardTool(stepOf(request.runtime), tool, throwsToolErrors) });
    },
  });
  return { ...settings, middleware: [...middleware, guards] };
}
