import { GuardrailError } from "@baluster/core";
import { customProvider, type LanguageModel, wrapLanguageModel } from "ai";
import type { CallParams, Model, StreamPart } from "./model-types.js";
import { checkPrompt } from "./prompt.js";
import type { Reply } from "./reply-parts.js";
import type { Session } from "./session.js";
import { guardStream } from "./streamed-reply.js";
import { closeTextFiles } from "./text-files.js";
import { guardGenerated } from "./whole-reply.js";

const originals = new WeakMap<object, LanguageModel>();

export function unguarded(model: LanguageModel): LanguageModel {
  const original = typeof model === "object" && originals.get(model);
  return original ? unguarded(original) : model;
}

/** A block is told twice: as a part, for `onError` and a UI stream, then as a failure, for `textStream`. */
function streamOf(next: () => Promise<StreamPart[] | undefined>, cancel?: (reason: unknown) => unknown) {
  let blocked: GuardrailError | undefined;
  return new ReadableStream<StreamPart>(
    {
      async pull(controller) {
        if (blocked) {
          // A failure empties the queues downstream, so let them drain first.
          await new Promise((resume) => setTimeout(resume));
          throw blocked;
        }
        try {
          const parts = await next();
          if (!parts) return controller.close();
          for (const part of parts) controller.enqueue(part);
        } catch (error) {
          await cancel?.(error);
          if (!GuardrailError.is(error)) throw error;
          blocked = error;
          controller.enqueue({ type: "error", error });
        }
      },
      cancel: async (reason) => void (await cancel?.(reason)),
    },
    { highWaterMark: 0 },
  );
}

export function guardModel(session: Session, given: LanguageModel): Model {
  async function prepare(params: CallParams): Promise<[CallParams, Reply]> {
    const run = session.run.with({ signal: params.abortSignal });
    const prompt = await checkPrompt(session, run, params);
    const format = params.responseFormat?.type === "json" ? "json" : "text";
    return [
      { ...params, prompt: closeTextFiles(prompt) },
      { session, run: run.with({ messages: prompt }), format },
    ];
  }

  const guarded = wrapLanguageModel({
    // This resolves a model's id, as the SDK itself would.
    model: customProvider({ languageModels: { given } }).languageModel("given"),
    middleware: {
      specificationVersion: "v4",
      async wrapGenerate({ model, params }) {
        const [checked, reply] = await prepare(params);
        return guardGenerated(reply, await model.doGenerate(checked));
      },
      async wrapStream({ model, params }) {
        try {
          const [checked, reply] = await prepare(params);
          const result = await model.doStream(checked);
          const { next, cancel } = guardStream(reply, result.stream);
          return { ...result, stream: streamOf(next, cancel) };
        } catch (error) {
          if (!GuardrailError.is(error)) throw error;
          return { stream: streamOf(() => Promise.reject(error)) };
        }
      },
    },
  });
  originals.set(guarded, given);
  return guarded;
}
