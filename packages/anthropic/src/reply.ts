import { guardReply, type ReplyEvent } from "@baluster/core/adapter";
import { Draft, type Exchange, type Fields, fieldsOf, listOf } from "@baluster/core/adapter/client";
import { blockEvents, PROVIDER_TOKENS } from "./blocks.js";

/** The stop reasons after which the same turn continues, so the reply is not final. */
const PAUSES: readonly unknown[] = ["pause_turn", "compaction"];

/** The event that ends a reply. Cached tokens count as input tokens. */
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

/** Checks a complete reply in place. A block throws. */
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
