// Reads the fields that Chat Completions and Responses have in common.
import type { Context } from "@baluster/core";
import type { ReplyFormat } from "@baluster/core/adapter";
import { fieldsOf, isFields, textOf } from "@baluster/core/adapter/client";

/** Whether a request's `response_format` or `text.format` asks for JSON. */
export const formatOf = (format: unknown): ReplyFormat =>
  textOf(fieldsOf(format).type).startsWith("json") ? "json" : "text";

/** The token counts of a reply from either API. */
export function usageOf(usage: unknown): Context["usage"] {
  if (!isFields(usage)) return undefined;
  return {
    inputTokens: usage.prompt_tokens ?? usage.input_tokens,
    outputTokens: usage.completion_tokens ?? usage.output_tokens,
    totalTokens: usage.total_tokens,
  } as Context["usage"];
}
