// What Chat Completions and Responses write alike.
import type { Context } from "@baluster/core";
import type { ReplyFormat } from "@baluster/core/adapter";
import { fieldsOf, isFields, textOf } from "@baluster/core/adapter/client";

export const formatOf = (format: unknown): ReplyFormat =>
  textOf(fieldsOf(format).type).startsWith("json") ? "json" : "text";

export function usageOf(usage: unknown): Context["usage"] {
  if (!isFields(usage)) return undefined;
  return {
    inputTokens: usage.prompt_tokens ?? usage.input_tokens,
    outputTokens: usage.completion_tokens ?? usage.output_tokens,
    totalTokens: usage.total_tokens,
  } as Context["usage"];
}
