import { GuardrailError, type Message } from "@baluster/core";
import { encodeRecord, storeKey } from "@baluster/core/toolkit";
import {
  AIMessage,
  type BaseMessage,
  ChatMessage,
  coerceMessageLikeToMessage,
} from "@langchain/core/messages";
import type { Step } from "./step.js";

/** Survives a guard's rewrite, and is out of its sight. */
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

/** Every field that a provider's package may send. OpenAI's sends `response_metadata.output` in place of the rest. */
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

const isUser = (message: BaseMessage | undefined): boolean => !!message && roleOf(message) === "user";

const blockedKey = ({ threadId }: Step, { id }: BaseMessage): string =>
  storeKey("blocked-message", threadId, id);

/** A thread keeps a blocked message. Left in, it would count as part of every later turn, and block that too. */
async function withoutBlocked(step: Step, messages: BaseMessage[]): Promise<BaseMessage[]> {
  const unanswered = messages.filter(
    (message, at) => message.id && isUser(message) && isUser(messages[at + 1]),
  );
  if (step.threadId === undefined || unanswered.length === 0) return messages;
  const records = await step.store.get(unanswered.map((message) => blockedKey(step, message)));
  const blocked = new Set(unanswered.filter((_, at) => records[at] !== undefined));
  return messages.filter((message) => !blocked.has(message));
}

async function rememberBlocked(step: Step, messages: BaseMessage[]): Promise<void> {
  const turn = messages.slice(messages.findLastIndex((message) => !isUser(message)) + 1);
  for (const message of step.threadId === undefined ? [] : turn.filter(({ id }) => id)) {
    await step.store.compareAndSet([
      { key: blockedKey(step, message), expected: undefined, value: encodeRecord({}) },
    ]);
  }
}

/** Gives the messages that may go to the provider, and the same as guards see them. A block throws. */
export async function checkPrompt(step: Step, given: BaseMessage[]) {
  // With the store down they all stay, and are checked again.
  const messages = await withoutBlocked(step, given).catch(() => given);
  try {
    const checked = await step.run.input(messages.map(toPlain));
    return { checked, messages: checked.map(toMessage) };
  } catch (error) {
    if (GuardrailError.is(error) && error.code === "violation")
      await rememberBlocked(step, messages).catch(() => {});
    throw error;
  }
}
