import type Anthropic from "@anthropic-ai/sdk";
import { type JudgeModel, judgeInstructions } from "@baluster/core/adapter";
import { guardedClientOf } from "@baluster/core/adapter/client";

/** The request's parameters, without those that the judge sets. */
export type JudgeSettings = Omit<
  Anthropic.MessageCreateParamsNonStreaming,
  "messages" | "system" | "stream" | "tools" | "max_tokens"
> & {
  /** The most tokens that the judge's answer may have. Default: 1024. */
  readonly max_tokens?: number;
};

/**
 * Adapts a client for the `model` option of `llmJudge`. Takes a model's name, or request settings that include it.
 *
 * @example
 * ```ts
 * import Anthropic from "@anthropic-ai/sdk";
 * import { judgeModel } from "@baluster/anthropic";
 * import { llmJudge } from "@baluster/llm-judge";
 *
 * const judge = llmJudge({ policy: "No medical advice.", model: judgeModel(new Anthropic(), "model-name") });
 * ```
 */
export function judgeModel(client: Anthropic, model: string | JudgeSettings): JudgeModel {
  const settings: JudgeSettings = typeof model === "string" ? { model } : model;
  if (!client?.messages || !settings?.model) {
    throw new TypeError(
      '[baluster] judgeModel takes a client and a model, as in judgeModel(new Anthropic(), "name")',
    );
  }
  // A guarded client would run the judge on the judge's own prompt, in an endless loop.
  const { messages } = guardedClientOf(client)?.plain ?? client;
  return async ({ system, prompt, schema, signal }) => {
    const { content } = await messages.create(
      {
        ...settings,
        max_tokens: settings.max_tokens ?? 1024,
        system: judgeInstructions({ system, schema }),
        messages: [{ role: "user", content: prompt }],
        output_config: { ...settings.output_config, format: { type: "json_schema", schema: { ...schema } } },
      },
      { signal },
    );
    return content.map((block) => (block.type === "text" ? block.text : "")).join("");
  };
}
