import { guardReply, type ReplyEvent } from "@baluster/core/adapter";
import { Draft, type Exchange, type Fields, fieldsOf, listOf } from "@baluster/core/adapter/client";
import { blockEvents, PROVIDER_TOKENS } from "./blocks.js";

/** The reasons for stopping after which the same turn goes on. */
const PAUSES: readonly unknown[] = ["pause_turn", "compaction"];

export function endOf(stopReason: unknown, usage: Fields): ReplyEvent {
  const count = (...keys: string[]) => keys.reduce((sum, key) => sum + Number(usage[key] ?? 0), 0);
  const inputTokens = count("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens");
  const outputTokens = count("output_tokens");
  return {
    type: "end",
    usage: { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens },
    final: !PAUSES.includes(stopReason),
  };
}

export async function checkMessage(exchange: Exchange, message: Fields): Promise<void> {
  const { run, format, stored } = exchange;
  const [draft, names, blocks] = [new Draft(), new Map(), listOf(message.content)];
  const addText = (text: string) => {
    message.content = [...listOf(message.content), { type: "text", text, citations: null }];
  };
  await guardReply(run, { format, stored, addText }).whole([
    ...[...blocks.entries()].flatMap((entry) => [...blockEvents(exchange, draft, names, entry)]),
    draft.rest(message, undefined, { keep: PROVIDER_TOKENS }),
    endOf(message.stop_reason, fieldsOf(message.usage)),
  ]);
}
