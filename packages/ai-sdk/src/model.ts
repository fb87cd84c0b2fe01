import { GuardrailError, type ToolCall } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import { guardModelCall, type ModelHost } from "@baluster/core/adapter/language-model";
import { parseArguments } from "@baluster/core/toolkit";
import { asSchema, gateway, type LanguageModel, type ToolSet, type wrapLanguageModel } from "ai";
import { type Session, toolNamed } from "./session.js";
import { asWritten, KEEP_ALIVE } from "./shown-calls.js";

// These types are derived from `ai`, not imported from `@ai-sdk/provider`, so that `ai` is the only peer.
/** A language model, as providers implement it. */
export type Model = ReturnType<typeof wrapLanguageModel>;
/** The request that `doGenerate` and `doStream` take. */
export type CallParams = Parameters<Model["doGenerate"]>[0];
/** One part of the stream that `doStream` returns. */
export type StreamPart =
  Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Part> ? Part : never;

const originals = new WeakMap<object, LanguageModel>();

/** The original model behind a guarded one. Any other model is returned as it is. */
export function unguarded(model: LanguageModel): LanguageModel {
  const original = typeof model === "object" && originals.get(model);
  return original ? unguarded(original) : model;
}

/**
 * Throws if guards block a call that holds a token. That check normally runs during schema validation, where the
 * SDK swallows errors, so `onBlockedCall: "halt"` needs it here too.
 */
async function haltIfRefused(run: GuardedRun, tools: ToolSet | undefined, { name, args }: ToolCall<string>) {
  const { validate } = asSchema<unknown>(toolNamed(tools, name)?.inputSchema);
  const parsed = parseArguments(args);
  if (!validate || !parsed) return;
  await run.parse(name, parsed, validate).catch((error: unknown) => {
    if (GuardrailError.is(error)) throw error;
  });
}

const hostOf = (session: Session, tools: ToolSet | undefined, streams: boolean): ModelHost => ({
  refusals: session.refusals,
  toolKind(name) {
    const tool = toolNamed(tools, name);
    if (tool?.execute) return "guarded";
    // Version 6 does not tell which of a provider's tools the provider runs.
    const byProvider = tool?.type === "provider" && tool.isProviderExecuted !== false;
    return tool && !byProvider ? "remote" : undefined;
  },
  async onCalls(calls, run) {
    for (const call of calls) {
      if (session.halts) await haltIfRefused(run, tools, call);
      const showsAsWritten = streams && session.openTransforms === 0 && toolNamed(tools, call.name)?.execute;
      if (showsAsWritten && (await run.displayArguments(call.args)) !== call.args) {
        run.uninspected(
          "output",
          "the arguments shown in the stream, as experimental_transform was replaced",
        );
      }
    }
  },
  keepAlive: () => (session.openTransforms > 0 ? KEEP_ALIVE : undefined),
});

/**
 * Reports a block twice: as an error part, for `onError` and UI streams, then by failing the stream, for
 * `textStream`.
 */
function toStream(parts: AsyncIterator<StreamPart>, onRetry: (error: GuardrailError) => void) {
  let blocked: GuardrailError | undefined;
  return new ReadableStream<StreamPart>(
    {
      async pull(controller) {
        if (blocked) {
          // Failing a stream discards what is queued downstream, so let the error part be read first.
          await new Promise((resume) => setTimeout(resume));
          throw blocked;
        }
        try {
          const { done, value } = await parts.next();
          if (done) controller.close();
          else controller.enqueue(value);
        } catch (error) {
          if (!GuardrailError.is(error)) throw error;
          blocked = error;
          controller.enqueue({ type: "error", error });
        }
      },
      async cancel(reason) {
        // With `streamRetries`, the SDK cancels the stream with the error as the reason, then calls the model
        // again.
        if (blocked && reason === blocked) onRetry(blocked);
        await parts.return?.();
      },
    },
    { highWaterMark: 0 },
  );
}

/** Wraps a model in guards. It keeps its `specificationVersion`, so the SDK adapts it as it would the original. */
export function guardModel(session: Session, given: LanguageModel, tools: ToolSet | undefined): Model {
  const provider = globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway;
  const model = (typeof given === "string" ? provider.languageModel(given) : given) as Model;
  function open(params: CallParams, streams: boolean) {
    session.modelCalls++;
    const host = hostOf(session, tools, streams);
    return guardModelCall(session.run, host, { ...params, prompt: asWritten(session, params.prompt) });
  }
  const guarded: Model = {
    specificationVersion: model.specificationVersion,
    provider: model.provider,
    modelId: model.modelId,
    get supportedUrls() {
      return model.supportedUrls;
    },
    async doGenerate(params) {
      const call = await open(params, false);
      return call.whole(await call.send((checked) => model.doGenerate(checked)));
    },
    async doStream(params) {
      const key = () => JSON.stringify(params.prompt);
      const onRetry = (error: GuardrailError) => session.retried.set(key(), error);
      const blocked = session.retried.size > 0 && session.retried.take(key());
      if (blocked) return { stream: new ReadableStream({ pull: (controller) => controller.error(blocked) }) };
      try {
        const call = await open(params, true);
        const result = await call.send((checked) => model.doStream(checked));
        return { ...result, stream: toStream(call.stream(result.stream), onRetry) };
      } catch (error) {
        if (!GuardrailError.is(error)) throw error;
        return { stream: toStream({ next: () => Promise.reject(error) }, onRetry) };
      }
    },
  };
  originals.set(guarded, given);
  return guarded;
}
