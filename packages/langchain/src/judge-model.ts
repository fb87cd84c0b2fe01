import { type JudgeModel, judgeInstructions } from "@baluster/core/adapter";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { HumanMessage, SystemMessage } from "@langchain/core/messages";

/**
 * Adapts a LangChain chat model for the `model` option of `llmJudge`.
 *
 * @example
 * ```ts
 * import { judgeModel } from "@baluster/langchain";
 * import { llmJudge } from "@baluster/llm-judge";
 * import { ChatOpenAI } from "@langchain/openai";
 *
 * const judge = llmJudge({ policy: "No medical advice.", model: judgeModel(new ChatOpenAI("model-name")) });
 * ```
 */
export function judgeModel(model: Pick<BaseChatModel, "invoke">): JudgeModel {
  if (typeof model?.invoke !== "function") {
    throw new TypeError("[baluster] judgeModel takes a chat model, such as new ChatOpenAI(…)");
  }
  return async ({ system, prompt, schema, signal }) => {
    const instructions = judgeInstructions({ system, schema });
    // If it inherited the agent's callbacks, the judge's prompt and answer would appear in the user's stream.
    const config = { signal, callbacks: [], tags: ["nostream"] };
    const reply = await model.invoke([new SystemMessage(instructions), new HumanMessage(prompt)], config);
    return reply.text;
  };
}
