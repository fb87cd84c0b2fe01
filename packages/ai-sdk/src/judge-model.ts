import { type JudgeModel, judgeInstructions } from "@baluster/core/adapter";
import { generateText, type JSONSchema7, jsonSchema, type LanguageModel, Output } from "ai";
import { unguarded } from "./model.js";

/** The settings of the judge's requests. Version 6 of the SDK has no `reasoning`. */
export type JudgeSettings = Partial<
  Pick<
    Parameters<typeof generateText>[0],
    "temperature" | "maxOutputTokens" | "reasoning" | "maxRetries" | "headers" | "providerOptions"
  >
>;

/**
 * Adapts an AI SDK model for the `model` option of `llmJudge`.
 *
 * @example
 * ```ts
 * import { judgeModel } from "@baluster/ai-sdk";
 * import { llmJudge } from "@baluster/llm-judge";
 *
 * const judge = llmJudge({ policy: "No medical advice.", model: judgeModel("provider/model") });
 * ```
 */
export function judgeModel(model: LanguageModel, settings: JudgeSettings = {}): JudgeModel {
  if (!model || (typeof model !== "string" && typeof model.doGenerate !== "function")) {
    throw new TypeError("[baluster] judgeModel takes a language model of the AI SDK, or a model's id");
  }
  return async ({ system, prompt, schema, signal }) => {
    const { responseFormat } = Output.object({ name: "verdict", schema: jsonSchema(schema as JSONSchema7) });
    const { text } = await generateText({
      ...settings,
      // A guarded model would run the judge on the judge's own prompt, in an endless loop.
      model: unguarded(model),
      // Version 6 has no `instructions`, and version 7 takes both.
      system: judgeInstructions({ system, schema }),
      prompt,
      // Asks for JSON but returns the raw text, because the judge parses it more strictly than the SDK would.
      output: { ...Output.text(), responseFormat },
      abortSignal: signal,
    });
    return text;
  };
}
