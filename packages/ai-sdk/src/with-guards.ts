import type { Context, Runner } from "@baluster/core";
import { type AdapterOptions, guardRun } from "@baluster/core/adapter";
import type { generateText, LanguageModel, streamText, ToolSet } from "ai";
import { guardApproval } from "./approval.js";
import { guardModel, unguarded } from "./model.js";
import { Session } from "./session.js";
import { cleanShownCalls } from "./shown-calls.js";
import { guardTool } from "./tools.js";

/** The settings that guards hook into. Any other setting is passed through. */
export type GuardedSettings<Tools extends ToolSet = ToolSet> = {
  readonly model: LanguageModel;
  readonly tools?: Tools;
} & Pick<Parameters<typeof generateText<NoInfer<Tools>>>[0], "toolApproval" | "prepareStep"> &
  Pick<Parameters<typeof streamText<NoInfer<Tools>>>[0], "experimental_transform">;

/** Guards a model and its tools. Spread the result into `generateText`, `streamText` or an agent's settings. */
export function withGuards<Settings, Tools extends ToolSet = Record<never, never>, Deps = unknown>(
  runner: Runner<Deps>,
  settings: Settings & GuardedSettings<Tools>,
  context?: Context<Deps>,
  options?: AdapterOptions,
): Settings & Pick<GuardedSettings<Tools>, "model" | "tools" | "experimental_transform"> {
  const run = guardRun(runner, context, options);
  if (!settings?.model) {
    throw new TypeError("[baluster] withGuards takes settings after the runner, such as { model, tools }");
  }
  // Guarded twice, each call would spend its budget twice.
  if (unguarded(settings.model) !== settings.model) {
    throw new TypeError("[baluster] this model has guards already: give withGuards the plain one");
  }
  const {
    model,
    tools,
    toolApproval,
    prepareStep,
    experimental_transform = [],
  } = settings as GuardedSettings;
  const session = new Session(run, tools ?? {}, options?.onBlockedCall === "halt");
  const guarded: { -readonly [Key in keyof GuardedSettings]: GuardedSettings[Key] } = {
    model: guardModel(session, model),
  };
  if (tools) {
    const entries = Object.entries(tools).map(([name, tool]) => [
      name,
      tool && guardTool(session, name, tool),
    ]);
    guarded.tools = Object.fromEntries(entries);
    guarded.toolApproval = guardApproval(session, toolApproval);
    guarded.experimental_transform = [cleanShownCalls(session), experimental_transform].flat();
  }
  if (prepareStep) {
    guarded.prepareStep = async (step) => {
      const prepared = await prepareStep(step);
      if (!prepared?.model || prepared.model === step.model) return prepared;
      return { ...prepared, model: guardModel(session, prepared.model) };
    };
  }
  return { ...settings, ...(guarded as object) };
}
