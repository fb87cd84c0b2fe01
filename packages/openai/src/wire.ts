// Compatible servers add fields and leave some out, so bodies are read as plain JSON.
import type { Context } from "@baluster/core";
import type { GuardedRun, ReplyFormat } from "@baluster/core/adapter";
import type { Session } from "./session.js";

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);
export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** A type or a name for the trace, which must hold no user's text. */
export const wordOf = (value: unknown): string => (/^[a-z_.]{1,64}$/.exec(textOf(value)) ?? ["unknown"])[0];

/** One request, once its input has passed. */
export interface Exchange {
  readonly session: Session;
  readonly run: GuardedRun;
  readonly format: ReplyFormat;
  /** The reply is fetched by id, perhaps not for the first time, so its calls may have run already. */
  readonly stored?: boolean;
}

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

/** Rewrites the events of one stream. Each method gives the events that can be released now. */
export interface EventGuard {
  take(event: Fields): Promise<Fields[]>;
  end(): Promise<Fields[]>;
  cancel(): void;
}
