import type { Message } from "@baluster/core";
import type { GuardedRun } from "@baluster/core/adapter";
import {
  AIMessage,
  type BaseMessage,
  ChatMessage,
  coerceMessageLikeToMessage,
} from "@langchain/core/messages";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { isInteropZodSchema } from "@langchain/core/utils/types";
import { isRunnableTool } from "./tools.js";

/** Links a plain message to its original. Guards neither read nor drop a symbol key. */
const SOURCE = Symbol("source");

type Plain = Message & {
  readonly name?: string | undefined;
  readonly tool_calls?: unknown;
  readonly invalid_tool_calls?: unknown;
  readonly providerData?: object;
  readonly providerMetadata?: object;
  readonly [SOURCE]?: BaseMessage;
};

const ROLES: Readonly<Record<string, string>> = { human: "user", ai: "assistant" };

const roleOf = (message: BaseMessage): string =>
  ChatMessage.isInstance(message) ? message.role : (ROLES[message.type] ?? message.type);

/**
 * Extracts every field that a provider's package may send. OpenAI's sends `response_metadata.output` instead of the
 * others.
 */
function toPlain(message: BaseMessage): Plain {
  const { content, name, additional_kwargs, response_metadata } = message;
  const { output } = (response_metadata ?? {}) as { output?: unknown };
  const calls = AIMessage.isInstance(message) ? message : undefined;
  return {
    role: roleOf(message),
    content,
    ...(name !== undefined && { name }),
    ...("tool_call_id" in message && { tool_call_id: message.tool_call_id }),
    ...(calls?.tool_calls?.length && { tool_calls: calls.tool_calls }),
    ...(calls?.invalid_tool_calls?.length && { invalid_tool_calls: calls.invalid_tool_calls }),
    ...(Object.keys(additional_kwargs ?? {}).length > 0 && { providerData: additional_kwargs }),
    ...(output !== undefined && { providerMetadata: { output } }),
    [SOURCE]: message,
  };
}

function toMessage(plain: Plain): BaseMessage {
  const { role, providerData = {}, providerMetadata, [SOURCE]: source, ...fields } = plain;
  const content = fields.content ?? "";
  if (!source || roleOf(source) !== role)
    return coerceMessageLikeToMessage({ ...fields, role, content } as never);
  const Class = AIMessage.isInstance(source)
    ? AIMessage
    : (source.constructor as new (
        fields: object,
      ) => BaseMessage);
  return new Class({
    id: source.id,
    ...("status" in source && { status: source.status }),
    ...(ChatMessage.isInstance(source) && { role }),
    ...(Class === AIMessage && { tool_calls: [] }),
    ...fields,
    content,
    additional_kwargs: providerData,
    response_metadata: { ...source.response_metadata, ...providerMetadata },
  } as never);
}

/** Checks the history. Returns it as plain objects (`checked`) and as LangChain `messages` to send. A block throws. */
export async function checkPrompt(run: GuardedRun, given: BaseMessage[]) {
  const checked = await run.storedInput(given.map(toPlain));
  return { checked, messages: checked.map(toMessage) };
}

/** Options that are never sent. */
const NOT_SENT = ["signal", "callbacks", "ls_structured_output_format"];

/** Checks the rest of a request: each tool's description and schema, and the call's options. A block throws. */
export async function checkToolsAndOptions(run: GuardedRun, tools: readonly unknown[], options: object) {
  const described = tools.map((tool) =>
    isRunnableTool(tool)
      ? { description: tool.description, schema: tool.schema && toJsonSchema(tool.schema) }
      : tool,
  );
  const schemas = Object.entries(options).flatMap(([key, value]) => (isInteropZodSchema(value) ? key : []));
  const checked = await run.clean(
    { described, options },
    { stage: "input", keep: [...NOT_SENT, ...schemas] },
  );
  return {
    options: checked.options,
    tools: checked.described.map((shown, at) => {
      if (shown === described[at]) return tools[at];
      return isRunnableTool(tools[at]) ? Object.assign(Object.create(tools[at]), shown) : shown;
    }),
  };
}
