import type { CallEvent, GuardedRun } from "@baluster/core/adapter";
import type { ReplyRelay, WholeText } from "@baluster/core/adapter/relay";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { LLMResult } from "@langchain/core/outputs";

type Fields = Record<string, unknown>;

const FIELDS = [
  ...["id", "name", "role", "content", "additional_kwargs", "response_metadata", "usage_metadata"],
  ...["tool_calls", "invalid_tool_calls", "tool_call_chunks"],
];

/** A message as plain data. The raw response, which repeats all of it, is left out. */
export function fieldsOf(message: BaseMessage): Fields {
  const { __raw_response: _raw, ...additional_kwargs } = message.additional_kwargs ?? {};
  // LangChain serialises a message from its constructor's fields, so keep `type` if it was one of them.
  const keys = "type" in Object(message.lc_kwargs) ? ["type", ...FIELDS] : FIELDS;
  const present = keys.filter((key) => Object(message)[key] !== undefined);
  return { ...Object.fromEntries(present.map((key) => [key, Object(message)[key]])), additional_kwargs };
}

/** A message of the same class with these fields. */
export const messageLike = <Message extends BaseMessage>(message: Message, fields: Fields): Message =>
  new (message.constructor as new (fields: Fields) => Message)({ ...fields });

/** Blocks that repeat an entry of `tool_calls`. */
export const CALL_BLOCK = /^((invalid_)?tool_call(_chunk)?|tool_use|input_json_delta|function_?[cC]all)$/;

/**
 * Whether a field of a content block or of `additional_kwargs` holds answer text or reasoning. Undefined if
 * neither.
 */
export function kindOfText(
  field: unknown,
  block: Fields = {},
): Pick<WholeText, "type" | "prose"> | undefined {
  if (field === "refusal") return { type: "text", prose: true };
  if (/^(reasoning(_content)?|thinking)$/.test(`${field}`)) return { type: "reasoning" };
  if (field !== "text" || !/^(text|text_delta|thinking)$/.test(`${block.type}`)) return undefined;
  return { type: block.thought || block.type === "thinking" ? "reasoning" : "text" };
}

function textsOf({ content, additional_kwargs }: AIMessage): WholeText[] {
  const textsIn = (holder: unknown, ...path: (string | number)[]): WholeText[] => {
    if (typeof holder === "string") return [{ type: "text", text: holder, path: ["message", ...path] }];
    return Object.entries(Object(holder)).flatMap(([field, text]) => {
      const kind = kindOfText(field, Object(holder));
      const { signature } = Object(holder);
      return kind && typeof text === "string"
        ? { ...kind, text, signature, path: ["message", ...path, field] }
        : [];
    });
  };
  const inContent = Array.isArray(content)
    ? content.flatMap((block, at) => textsIn(block, "content", at))
    : textsIn(content, "content");
  const beside = textsIn(additional_kwargs, "additional_kwargs");
  return [...beside.filter(({ prose }) => !prose), ...inContent, ...beside.filter(({ prose }) => prose)];
}

/** Replaces the arguments of a message's calls, and removes the other places that hold the old ones. */
function withArguments(message: AIMessage, args: readonly unknown[]): AIMessage {
  const { content, tool_calls = [] } = message;
  if (tool_calls.every((call, at) => JSON.stringify(call.args) === JSON.stringify(args[at]))) return message;
  const { tool_calls: _calls, function_call: _call, ...additional_kwargs } = message.additional_kwargs;
  const { output: _output, ...response_metadata } = message.response_metadata as Fields;
  return messageLike(message, {
    ...fieldsOf(message),
    content: Array.isArray(content) ? content.filter(({ type }) => !CALL_BLOCK.test(type)) : content,
    tool_calls: tool_calls.map((call, at) => ({ ...call, args: args[at] })),
    tool_call_chunks: undefined,
    additional_kwargs,
    response_metadata,
  });
}

/** Drops the extra copies of the reply that OpenAI's package keeps, split up differently. It works without them. */
function withoutCopies({ additional_kwargs, response_metadata, ...message }: Fields): Fields {
  const { parsed: _parsed, ...kwargs } = Object(additional_kwargs);
  const { output: _output, output_text: _text, ...metadata } = Object(response_metadata);
  return { ...message, additional_kwargs: kwargs, response_metadata: metadata };
}

/**
 * Checks a complete reply. Calls keep their arguments for their tools, except a call that carries structured
 * output.
 */
export async function checkReply(
  relay: Pick<ReplyRelay<unknown>, "end">,
  written: AIMessage,
  result: LLMResult | undefined,
  answerTools: ReadonlySet<string>,
) {
  const { tool_calls = [], invalid_tool_calls = [], usage_metadata: usage } = written;
  const args: unknown[] = [];
  const calls = tool_calls.map(
    ({ id = "", name, args: given }, at): CallEvent => ({
      type: "call",
      call: { id, name, args: given },
      runBy: answerTools.has(name) ? "answer" : "guarded",
      write: (checked) => (args[at] = checked),
    }),
  );
  const generationInfo = result?.generations[0]?.[0]?.generationInfo;
  const { checked, added } = await relay.end(
    { message: fieldsOf(written), generationInfo, llmOutput: result?.llmOutput },
    {
      texts: textsOf(written),
      calls,
      // The agent continues after an invalid call. One without an id is only the input of a provider's tool.
      final: !invalid_tool_calls.some(({ id }) => id),
      usage: usage && {
        inputTokens: usage.input_tokens,
        outputTokens: usage.output_tokens,
        totalTokens: usage.total_tokens,
      },
    },
  );
  let fields: Fields = { ...checked.message, tool_calls, ...(added && { content: added }) };
  if (added && Array.isArray(checked.message.content)) {
    fields.content = [...checked.message.content, { type: "text", text: added }];
  }
  if (messageLike(written, fields).text !== written.text) fields = withoutCopies(fields);
  return { ...checked, added, message: withArguments(messageLike(written, fields), args) };
}

/** The checked reply for callbacks, in which the calls' arguments are cleaned too. */
export async function forCallbacks(run: GuardedRun, message: AIMessage): Promise<AIMessage> {
  const args = [];
  for (const call of message.tool_calls ?? []) args.push((await run.display(call.args)) ?? {});
  return withArguments(message, args);
}
