import type { Context, Runner } from "@baluster/core";
import { type AdapterOptions, guardRun } from "@baluster/core/adapter";
import { Refusals } from "@baluster/core/adapter/language-model";
import type { generateText, LanguageModel, streamText, ToolLoopAgentSettings, ToolSet } from "ai";
import { guardApproval } from "./approval.js";
import { guardModel, unguarded } from "./model.js";
import { Session } from "./session.js";
import { cleanShownCalls } from "./shown-calls.js";
import { guardTool } from "./tools.js";

/** The settings that `withGuards` wraps, along with an agent's `prepareCall`. Any other setting is passed through. */
export type GuardedSettings<Tools extends ToolSet = ToolSet> = {
  readonly model: LanguageModel;
  readonly tools?: Tools;
  // Version 6 has no `toolApproval`, and there `Pick` alone would make it required.
} & Partial<Pick<Parameters<typeof generateText<NoInfer<Tools>>>[0], "toolApproval" | "prepareStep">> &
  Pick<Parameters<typeof streamText<NoInfer<Tools>>>[0], "experimental_transform">;

type AgentCall<Tools extends ToolSet, CallOptions> = Parameters<
  NonNullable<ToolLoopAgentSettings<CallOptions, Tools>["prepareCall"]>
>[0];

/** Infers the parameter type of an inline `prepareCall`, and also accepts a function that is already typed. */
interface AgentHooks<Tools extends ToolSet, CallOptions> {
  readonly callOptionsSchema?: ToolLoopAgentSettings<CallOptions, Tools>["callOptionsSchema"];
  readonly prepareCall?:
    | ((call: AgentCall<NoInfer<Tools>, NoInfer<CallOptions>>) => unknown)
    | CallableFunction;
}

type Hooks = { -readonly [Key in keyof GuardedSettings]: GuardedSettings[Key] } & {
  output?: unknown;
  timeout?: unknown;
  prepareCall?: (call: Hooks) => Hooks | undefined | PromiseLike<Hooks | undefined>;
};

function guardSettings(session: Session, plain: Hooks): Hooks {
  const { tools, prepareStep, prepareCall, experimental_transform, output, timeout } = plain;
  const guarded: Hooks = { model: guardModel(session, plain.model, tools) };
  // Add the transform only if it is needed, because it replaces one that the caller sets before the spread.
  if (tools || experimental_transform || output || timeout) {
    guarded.experimental_transform = [cleanShownCalls(session), experimental_transform ?? []].flat();
  }
  if (tools) {
    const entries = Object.entries(tools).map(([name, tool]) => [
      name,
      tool && guardTool(session, name, tool),
    ]);
    guarded.tools = Object.fromEntries(entries);
    guarded.toolApproval = guardApproval(session, tools, plain.toolApproval);
  }
  if (prepareStep) {
    guarded.prepareStep = async (step) => {
      const prepared = await prepareStep(step);
      if (!prepared?.model || [step.model, guarded.model].includes(prepared.model)) return prepared;
      return { ...prepared, model: guardModel(session, prepared.model, tools) };
    };
  }
  if (prepareCall) {
    /** Restores the unguarded settings for the hook, so that what it returns is guarded exactly once. */
    const undo = (settings: Hooks): Hooks => {
      const ours = (Object.keys(guarded) as (keyof Hooks)[]).filter((key) => settings[key] === guarded[key]);
      return { ...settings, ...Object.fromEntries(ours.map((key) => [key, plain[key]])) };
    };
    guarded.prepareCall = async (call) =>
      guardSettings(session, undo((await prepareCall(undo(call))) ?? call));
  }
  return { ...plain, ...guarded };
}

/**
 * Guards a model and its tools. Spread the result into `generateText`, `streamText` or an agent's settings.
 *
 * @example
 * ```ts
 * import { withGuards } from "@baluster/ai-sdk";
 * import { createRunner } from "@baluster/core";
 * import { pii } from "@baluster/pii";
 * import { generateText } from "ai";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const context = { userId: "user-1", conversationId: "chat-1" };
 * await generateText({ ...withGuards(runner, { model: "provider/model" }, context), prompt: "Hello" });
 * ```
 */
export function withGuards<
  Settings,
  Tools extends ToolSet = Record<never, never>,
  Deps = unknown,
  CallOptions = never,
>(
  runner: Runner<Deps>,
  settings: Settings & GuardedSettings<Tools> & AgentHooks<Tools, CallOptions>,
  context?: Context<Deps>,
  options?: AdapterOptions,
): Settings & Pick<GuardedSettings<Tools>, "model" | "tools" | "experimental_transform"> {
  const run = guardRun(runner, context, options);
  if (!settings?.model) {
    throw new TypeError("[baluster] withGuards takes settings after the runner, such as { model, tools }");
  }
  // With two layers of guards, each tool call would spend its budget twice.
  if (unguarded(settings.model) !== settings.model) {
    throw new TypeError("[baluster] this model has guards already: give withGuards the plain one");
  }
  const session = new Session(run, new Refusals(runner), options?.onBlockedCall === "halt");
  return guardSettings(session, settings as Hooks) as typeof settings;
}
