import type Anthropic from "@anthropic-ai/sdk";
import { asText, guardedClientOf, listOf } from "@baluster/core/adapter/client";
import { callOf, isToolUse } from "./blocks.js";

/** Runs the tool calls in an assistant's message, and returns the `tool_result` blocks for the next user message. */
export type RunCalls = (message: {
  readonly role: string;
  readonly content: string | readonly object[];
}) => Promise<{ type: "tool_result"; tool_use_id: string; content: string; is_error?: true }[]>;

/**
 * Guards the functions of a tool loop that you write yourself. After this, `client` returns calls to these
 * functions unchecked: pass them to the returned function, which checks and runs them.
 *
 * @example
 * ```ts
 * import Anthropic from "@anthropic-ai/sdk";
 * import { guardTools, withGuards } from "@baluster/anthropic";
 * import { createRunner } from "@baluster/core";
 * import { pii } from "@baluster/pii";
 *
 * const runner = createRunner({ guards: [pii()] });
 * const anthropic = withGuards(runner, new Anthropic(), { userId: "user-1" });
 * const runCalls = guardTools(anthropic, { refund: () => "Refunded." });
 * const messages: Anthropic.MessageParam[] = [{ role: "user", content: "Refund me." }];
 * const message = await anthropic.messages.create({ model: "model-name", max_tokens: 1024, messages });
 * messages.push({ role: "assistant", content: message.content }, { role: "user", content: await runCalls(message) });
 * ```
 */
export function guardTools(
  client: Anthropic,
  functions: Readonly<Record<string, (args: never) => unknown>>,
): RunCalls {
  const runAll = guardedClientOf(client)?.tools.functions(functions);
  if (!runAll) throw new TypeError("[baluster] guardTools takes a client that withGuards has made");
  return async (message) => {
    if (message?.role !== "assistant") throw new TypeError("[baluster] pass the assistant's message");
    // Skip calls to a toolset, whose members may share a name with one of the functions.
    const blocks = listOf(message.content).filter((block) => isToolUse(block) && !block.toolset_name);
    const calls = blocks.map(callOf);
    return (await runAll(calls)).map(({ content, isError }, at) => ({
      type: "tool_result",
      tool_use_id: calls[at]?.id ?? "",
      content: asText(content),
      ...(isError && { is_error: true }),
    }));
  };
}
