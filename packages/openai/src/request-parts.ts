// Checks that requests to Chat Completions and to Responses share.
import { failure, type Message } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import { listOf, wordOf } from "@baluster/core/adapter/client";

/**
 * Checks content from outside the history as a user message. It is marked `synthetic`, as no user may have typed
 * it.
 */
export async function checkAlone(run: GuardedRun, content: unknown): Promise<unknown> {
  const checked = await run.input([{ role: "user", content, synthetic: true } as Message]);
  const message = checked.findLast(({ role }) => role === "user");
  if (!message) throw failure("a guard removed a part of the request that cannot be left out");
  return message.content;
}

/** Reports as uninspected each tool that is not a function, a custom tool or a namespace, such as web search. */
export function reportTools(run: GuardedRun, tools: unknown): void {
  for (const { type } of listOf(tools)) {
    if (type !== "function" && type !== "custom" && type !== "namespace") {
      run.uninspected("toolCall", `calls to a tool of type ${wordOf(type)}`);
    }
  }
}
