import { type Context, createRunner, memoryStore, type Store } from "@baluster/core";
import { type PiiOptions, pii } from "../index.js";

export const ADA = { userId: "ada", conversationId: "chat-1" };
export const HOUR = 3_600_000;

export function outcome<T>(result: { action: string; value?: T; reason?: string }): T | string {
  return result.value ?? `${result.action}: ${result.reason}`;
}

export function setUp(options: PiiOptions = {}, store: Store = memoryStore()) {
  const reveal = { tools: { "send_*": ["to", "copies[].to"] }, output: "own" } as const;
  const runner = createRunner({ guards: [pii({ replacement: "token", reveal, ...options })], store });
  return {
    runner,
    say: async (text: string, context: Context = ADA) => outcome(await runner.checkInput(text, context)),
    reply: async (text: string, context: Context = ADA) => outcome(await runner.checkOutput(text, context)),
    async fetched(result: string) {
      const checked = await runner.checkToolResult({ id: "1", name: "crm", result }, ADA);
      return checked.action === "block" ? checked.reason : checked.value.result;
    },
    async call(args: unknown, context: Context = ADA, name = "send_email") {
      const checked = await runner.checkToolCall({ id: "1", name, args }, context);
      return "value" in checked ? checked.value.args : outcome(checked);
    },
  };
}
