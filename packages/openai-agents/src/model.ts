import { GuardrailError } from "@baluster/core";
import {
  type Agent,
  getDefaultModelSettings,
  type Model,
  type ModelRequest,
  type ModelSettings,
  Runner,
} from "@openai/agents";
import { checkRequest } from "./request.js";
import type { Session } from "./session.js";
import { guardEvents } from "./streamed-reply.js";
import { checkItems, type Reply, withoutReply } from "./whole-reply.js";

/** The SDK derives settings from a model's name, and sees no name once the model is wrapped. */
function withNamedDefaults(agent: Agent, name: string, request: ModelRequest): ModelRequest {
  const promptChooses = name === "" && !!request.prompt;
  const given = request.modelSettings;
  const isExplicit = (agent as { hasExplicitModelSettings?(): boolean }).hasExplicitModelSettings?.();
  const defaults: ModelSettings =
    isExplicit || promptChooses ? {} : getDefaultModelSettings(name || undefined);
  const modelSettings = {
    ...defaults,
    ...given,
    ...(defaults.reasoning && { reasoning: { ...defaults.reasoning, ...given.reasoning } }),
    ...(defaults.text && { text: { ...defaults.text, ...given.text } }),
  };
  return { ...request, modelSettings, ...(name === "" && { overridePromptModel: false }) };
}

function wrap(session: Session, agent: Agent): Model {
  const { model: given } = agent;
  const resolve = async (): Promise<Model> =>
    typeof given === "string"
      ? (session.modelProvider ?? new Runner().config.modelProvider).getModel(given)
      : given;

  async function prepare(asked: ModelRequest): Promise<[Model, ModelRequest, Reply]> {
    const run = session.run.with({ signal: asked.signal });
    if (typeof asked.input !== "string") await session.recordRejections(asked.input);
    const { request, messages } = await checkRequest(run, asked);
    // The model's own span would hold the reply before guards have seen it.
    request.tracing &&= "enabled_without_data";
    return [
      await resolve(),
      typeof given === "string" ? withNamedDefaults(agent, given, request) : request,
      { session, run: run.with({ messages }), format: request.outputType === "text" ? "text" : "json" },
    ];
  }

  return {
    supportsPromptModelSelection: typeof given === "string" || given.supportsPromptModelSelection,
    async getResponse(asked) {
      const [model, request, reply] = await prepare(asked);
      const response = await model.getResponse(request);
      const output = await checkItems(reply, response);
      return { ...response, output, providerData: withoutReply(response.providerData) };
    },
    async *getStreamedResponse(asked) {
      const [model, request, reply] = await prepare(asked);
      yield* guardEvents(reply, model.getStreamedResponse(request));
    },
    async getRetryAdvice(failed) {
      return GuardrailError.is(failed.error)
        ? { suggested: false }
        : (await resolve()).getRetryAdvice?.(failed);
    },
  };
}

/** Wrapping the model, unlike an input filter, holds on resuming, after a handoff and in a nested run. */
export function guardModel(session: Session, agent: Agent): Model {
  const { model } = agent;
  if (typeof model !== "string") return session.once(model, () => wrap(session, agent));
  const guarded = wrap(session, agent);
  return session.once(guarded, () => guarded);
}
