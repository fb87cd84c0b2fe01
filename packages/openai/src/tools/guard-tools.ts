import { asText, type Fields, guardedClientOf, isFields, listOf } from "@baluster/core/adapter/client";
import type OpenAI from "openai";
import { isCallItem, isCustom, readCall } from "./call.js";

/** Runs the calls of one reply, and gives their results in the form that the next request takes. */
export interface RunCalls {
  (
    message: Pick<OpenAI.ChatCompletionAssistantMessageParam, "role" | "tool_calls">,
  ): Promise<OpenAI.ChatCompletionToolMessageParam[]>;
  (
    output: readonly (OpenAI.Responses.ResponseOutputItem | OpenAI.Responses.ResponseInputItem)[],
  ): Promise<OpenAI.Responses.ResponseInputItem[]>;
}

function resultOf(call: Fields, content: string): Fields {
  const { id } = readCall(call);
  if (!isCallItem(call)) return { role: "tool", tool_call_id: id, content };
  return { type: `${call.type}_output`, call_id: id, output: content };
}

/**
 * Guards the functions of a tool loop that you write yourself. After this, `client` returns calls to these
 * functions unchecked: pass them to the returned function, which checks and runs them.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { guardTools, withGuards } from "@baluster/openai";
 * import { pii } from "@baluster/pii";
 * import OpenAI from "openai";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const openai = withGuards(runner, new OpenAI(), { userId: "user-1" });
 * const runCalls = guardTools(openai, { refund: () => "Refunded." });
 * const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: "Refund me." }];
 * const { choices } = await openai.chat.completions.create({ model: "model-name", messages });
 * for (const { message } of choices) messages.push(message, ...(await runCalls(message)));
 * ```
 */
export function guardTools(
  client: OpenAI,
  functions: Readonly<Record<string, (args: never) => unknown>>,
): RunCalls {
  const runAll = guardedClientOf(client)?.tools.functions(functions);
  if (!runAll) throw new TypeError("[baluster] guardTools takes a client that withGuards has made");
  return (async (reply: unknown) => {
    if (!Array.isArray(reply) && !(isFields(reply) && reply.role === "assistant")) {
      throw new TypeError("[baluster] pass the assistant's message, or a response's output");
    }
    const calls = Array.isArray(reply) ? listOf(reply).filter(isCallItem) : listOf(reply.tool_calls);
    const outcomes = await runAll(calls.map((call) => ({ ...readCall(call), freeText: isCustom(call) })));
    return calls.map((call, at) => resultOf(call, asText(outcomes[at]?.content)));
  }) as unknown as RunCalls;
}
