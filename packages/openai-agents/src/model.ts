import { GuardrailError } from "@baluster/core";
import { cleanError } from "@baluster/core/adapter/client";
import { ReplyRelay } from "@baluster/core/adapter/relay";
import {
  type Agent,
  getDefaultModel,
  type Model,
  type ModelRequest,
  Runner,
  StreamedRunResult,
} from "@openai/agents";
import type { Guarding } from "./guarding.js";
import { forNamedModel } from "./model-settings.js";
import { checkRequest } from "./request.js";
import { guardEvents } from "./streamed-reply.js";
import { checkResponse } from "./whole-reply.js";

/**
 * Whether the SDK is 0.19 or later. Earlier versions store the response even in a span that should have no data.
 * The SDK exports no version, so this looks for a method that 0.19 added. If that is renamed, we lose a span but
 * leak nothing.
 */
const spansOmitData = (): boolean => "_setAgentToolStreamBuffer" in StreamedRunResult.prototype;

function wrap(guarding: Guarding, agent: Agent, given: Agent["model"]): Model {
  const resolve = async (): Promise<Model> =>
    typeof given === "string"
      ? (guarding.modelProvider ?? new Runner().config.modelProvider).getModel(given)
      : given;

  async function prepare(asked: ModelRequest) {
    const run = guarding.run.with({ signal: asked.signal });
    if (typeof asked.input !== "string") await guarding.recordRejections(asked.input);
    const { request, messages } = await checkRequest(run, asked);
    // The model's own span would hold the reply before guards have seen it.
    request.tracing &&= spansOmitData() && "enabled_without_data";
    const model = await resolve();
    return {
      model,
      request: typeof given === "string" ? forNamedModel(agent, given, model, request) : request,
      run: run.with({ messages }),
      format: request.outputType === "text" ? ("text" as const) : ("json" as const),
    };
  }

  const guarded: Model = {
    supportsPromptModelSelection: typeof given === "string" || given.supportsPromptModelSelection,
    async getResponse(asked) {
      const { model, request, run, format } = await prepare(asked);
      try {
        const response = await model.getResponse(request);
        return (await checkResponse(run, new ReplyRelay(run, format, () => {}), { response })).checked
          .response;
      } catch (error) {
        await cleanError(run, error);
        throw error;
      }
    },
    async *getStreamedResponse(asked) {
      const { model, request, run, format } = await prepare(asked);
      try {
        yield* guardEvents(run, format, model.getStreamedResponse(request));
      } catch (error) {
        await cleanError(run, error);
        throw error;
      }
    },
    async getRetryAdvice(failed) {
      // Throw, so that a block is never retried: a retry policy could overrule mere advice.
      if (GuardrailError.is(failed.error)) throw failed.error;
      return (await resolve()).getRetryAdvice?.(failed);
    },
  };
  // Older versions of the SDK drop reasoning settings unless they find a reasoning model's name here.
  const name =
    typeof given === "string" ? given || getDefaultModel() : (Object(given).model ?? Object(given).name);
  return Object.defineProperty(guarded, "name", { value: name });
}

/**
 * Wraps a model in guards. Unlike an input filter, this also applies on resuming, after a handoff and in nested
 * runs.
 */
export function guardModel(guarding: Guarding, agent: Agent, model: Agent["model"]): Model {
  if (typeof model !== "string") return guarding.once(model, () => wrap(guarding, agent, model));
  const guarded = wrap(guarding, agent, model);
  return guarding.once(guarded, () => guarded);
}
