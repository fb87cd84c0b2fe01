import { type JudgeModel, judgeInstructions } from "@baluster/core/adapter";
import { guardedClientOf } from "@baluster/core/adapter/client";
import type OpenAI from "openai";

/** The request's parameters, without those that the judge sets. */
export type JudgeSettings = Omit<
  OpenAI.ChatCompletionCreateParamsNonStreaming,
  "messages" | "response_format" | "stream" | "tools" | "n"
>;

/**
 * Adapts a client for the `model` option of `llmJudge`. Takes a model's name, or request settings that include it.
 *
 * @example
 * ```ts
 * import { llmJudge } from "@baluster/llm-judge";
 * import { judgeModel } from "@baluster/openai";
 * import OpenAI from "openai";
 *
 * const judge = llmJudge({ policy: "No medical advice.", model: judgeModel(new OpenAI(), "model-name") });
 * ```
 */
export function judgeModel(client: OpenAI, model: string | JudgeSettings): JudgeModel {
  const settings = typeof model === "string" ? { model } : model;
  if (!client?.chat || !settings?.model) {
    throw new TypeError(
      '[baluster] judgeModel takes a client and a model, as in judgeModel(new OpenAI(), "name")',
    );
  }
  // A guarded client would run the judge on the judge's own prompt, in an endless loop.
  const { completions } = (guardedClientOf(client)?.plain ?? client).chat;
  return async ({ system, prompt, schema, signal }) => {
    const { choices } = await completions.create(
      {
        ...settings,
        messages: [
          { role: "system", content: judgeInstructions({ system, schema }) },
          { role: "user", content: prompt },
        ],
        response_format: {
          type: "json_schema",
          json_schema: { name: "verdict", strict: true, schema: { ...schema } },
        },
      },
      { signal },
    );
    return choices[0]?.message.content ?? "";
  };
}
