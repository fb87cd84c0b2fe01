// The SDK derives settings from a model's name, but a wrapped model hides the name. This file repeats those steps.
import {
  type Agent,
  getDefaultModelSettings,
  type Model,
  type ModelRequest,
  type ModelSettings,
} from "@openai/agents";

const isReasoningModel = (name?: string): boolean => Object.keys(getDefaultModelSettings(name)).length > 0;

function without<Fields extends object>(fields: Fields | undefined, ...keys: string[]): Fields | undefined {
  return (
    fields && (Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key))) as Fields)
  );
}

/** Removes reasoning settings, which a model without reasoning refuses. */
function withoutReasoning(settings: ModelSettings): ModelSettings {
  const { providerData: data, reasoning, text } = settings;
  if (!(data?.reasoning || data?.reasoning_effort || data?.text?.verbosity)) return settings;
  return {
    ...settings,
    reasoning: without(reasoning, "effort", "summary"),
    text: without(text, "verbosity"),
    providerData: {
      ...without(data, "reasoning", "reasoning_effort"),
      ...(data.text && { text: without(data.text, "verbosity") }),
    },
  };
}

/** The request that the SDK would have made for the model of this name. An empty name is the default model. */
export function forNamedModel(agent: Agent, name: string, model: Model, request: ModelRequest): ModelRequest {
  const given = request.modelSettings;
  const promptChooses = name === "" && !!request.prompt && model.supportsPromptModelSelection !== false;
  const isExplicit = (agent as { hasExplicitModelSettings?(): boolean }).hasExplicitModelSettings?.() ?? true;
  const defaults = isExplicit || promptChooses ? {} : getDefaultModelSettings(name || undefined);
  const settings = {
    ...defaults,
    ...given,
    ...(defaults.reasoning && { reasoning: { ...defaults.reasoning, ...given.reasoning } }),
    ...(defaults.text && { text: { ...defaults.text, ...given.text } }),
  };
  // Change it in place, because the SDK identifies the attempt by this object.
  Object.assign(Object(request)._internal ?? {}, {
    reasoningEffortImplicit:
      defaults.reasoning?.effort !== undefined && given.reasoning?.effort === undefined,
  });
  const isLegacy = name !== "" && isReasoningModel() && !isReasoningModel(name);
  return {
    ...request,
    modelSettings: isLegacy ? withoutReasoning(settings) : settings,
    ...(name === "" && { overridePromptModel: false }),
  };
}
