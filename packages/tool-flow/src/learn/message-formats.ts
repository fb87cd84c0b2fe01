import type { Message } from "@baluster/core";
import { type Fields, isFields } from "../values.js";

/** A tool's result as a history shows it. */
export interface PastResult {
  readonly id: string | undefined;
  /** Undefined if the history does not say, or the provider ran the tool. */
  readonly tool: string | undefined;
  readonly byProvider: boolean;
  readonly content: unknown;
}

/** The AI SDK's, Anthropic's and OpenAI's names for a result. */
const RESULT_TYPE = /tool[-_](?:result|error)$|_call_(?:output|result)$/;
/** OpenAI's items for a tool that it runs, which hold the call and its result in one. */
const HOSTED_TYPE = /^(?:(?:web|file)_search|code_interpreter|mcp|hosted_tool)_call$/;

const firstText = (...values: unknown[]) => values.find((value) => typeof value === "string");
const records = (value: unknown): Fields[] => [value].flat().filter(isFields);

/** Bedrock wraps a call and its result, and the AI SDK's UI messages hold both in one part that is named for the tool. */
function unwrapped(part: Fields): Fields {
  if (isFields(part.toolUse)) return part.toolUse;
  if (isFields(part.toolResult)) return { ...part.toolResult, type: "tool_result" };
  if (part.state !== "output-available" && part.state !== "output-error") return part;
  return { toolName: `${part.type}`.replace(/^tool-/, ""), ...part, type: "ui-tool-result" };
}

const partsOf = ({ content, parts }: Fields): Fields[] =>
  [...records(content), ...records(parts)].map(unwrapped);

const idOf = (item: Fields) =>
  firstText(
    item.toolCallId,
    item.tool_call_id,
    item.tool_use_id,
    item.toolUseId,
    item.call_id,
    item.callId,
    item.id,
  );
const nameOf = (item: Fields) =>
  firstText(item.toolName, item.name, records(item.function ?? item.functionResponse)[0]?.name);

const isResult = (item: Fields): boolean =>
  RESULT_TYPE.test(`${item.type}`) || HOSTED_TYPE.test(`${item.type}`) || "functionResponse" in item;

/** The results of a history, in any of the common formats. Some name their tool only through the call's id. */
export function pastResults(messages: readonly Message[]): PastResult[] {
  const calls = new Map<string | undefined, Fields>();
  return records(messages).flatMap((message) => {
    const parts = partsOf(message);
    const fromModel = message.role === "assistant" || message.role === "model";
    const isToolMessage = message.role === "tool" || message.role === "function";
    // An approval's answer stands in a tool message, and is no result.
    const isAnswer = parts.length > 0 && parts.every(({ type }) => /approval/.test(`${type}`));
    const isWhole = isResult(message) || (isToolMessage && !isAnswer && !parts.some(isResult));
    // LangChain keeps OpenAI's own items beside the content.
    const items = [...parts, ...records(records(message.providerMetadata)[0]?.output)];
    if (fromModel) {
      for (const item of [message, ...parts, ...records(message.tool_calls)]) {
        if (idOf(item) && nameOf(item)) calls.set(idOf(item), item);
      }
    }
    return (isWhole ? [message] : items.filter(isResult)).map((content) => {
      const id = idOf(content);
      const call = calls.get(id) ?? {};
      const isHosted = fromModel && content.type !== "ui-tool-result";
      const byProvider = isHosted || !!content.providerExecuted || !!call.providerExecuted;
      return { id, byProvider, content, tool: byProvider ? undefined : (nameOf(call) ?? nameOf(content)) };
    });
  });
}

/** Code or a model wrote it in the user's role. LangChain marks its summaries in its own way. */
const isSynthetic = ({ synthetic, providerData, additional_kwargs }: Fields): boolean =>
  !!synthetic || records(providerData ?? additional_kwargs)[0]?.lc_source === "summarization";

/** What a message's author typed: no tool's result, and no attached file, even one that an adapter has opened. */
export function typedTexts(message: Message): string[] {
  const fields = message as unknown as Fields;
  if (isResult(fields) || isSynthetic(fields)) return [];
  return [message.content].flat().flatMap((part) => {
    if (!isFields(part)) return typeof part === "string" ? part : [];
    const isTyped = /^(?:input_)?text$/.test(`${part.type ?? "text"}`) && !part.mediaType && !part.filename;
    return isTyped && typeof part.text === "string" ? part.text : [];
  });
}
