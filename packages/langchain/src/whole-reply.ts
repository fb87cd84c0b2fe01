import { STRUCTURAL_FIELDS } from "@baluster/core";
import type { GuardedRun, ReplyFormat } from "@baluster/core/adapter";
import { AIMessage } from "@langchain/core/messages";
import {
  type Block,
  blocksOf,
  isCallBlock,
  isReplyText,
  replyTextOf,
  SIDE_TEXTS,
  sideTextField,
} from "./blocks.js";

export interface Reply {
  readonly run: GuardedRun;
  readonly format: ReplyFormat;
  /** The tools through which the model gives structured output. */
  readonly replyTools: ReadonlySet<string>;
}

type Fields = Record<string, unknown>;

const MEDIA = /image|audio|video|file|media|inline_?data/i;

/** What guards need to know of a message in order to judge its text. */
export function ending({ tool_calls, invalid_tool_calls, usage_metadata: usage }: AIMessage) {
  return {
    final: !tool_calls?.length && !invalid_tool_calls?.length,
    usage: usage && {
      inputTokens: usage.input_tokens,
      outputTokens: usage.output_tokens,
      totalTokens: usage.total_tokens,
    },
  };
}

/** Cleans what stands beside a text, such as citations. A field that a guard blocks is left out. */
async function cleanFields(run: GuardedRun, fields: Fields, checked: Fields = {}): Promise<Fields> {
  const { identifiers, signatures } = STRUCTURAL_FIELDS;
  const clean: Fields = {};
  for (const [key, value] of Object.entries(fields)) {
    if (key === "logprobs" || key === "__raw_response") continue;
    const isEmpty = !value || (Array.isArray(value) && value.length === 0);
    const isStructure = [...identifiers, ...signatures, "index"].includes(key) || key.startsWith("__");
    let shown = Object.hasOwn(checked, key) ? checked[key] : value;
    if (!Object.hasOwn(checked, key) && !isEmpty && !isStructure) {
      const holdsSignature = signatures.some((signature) => signature in Object(value));
      shown = await (holdsSignature ? cleanFields(run, value as Fields) : run.display(value));
    }
    if (shown !== undefined) clean[key] = shown;
  }
  return clean;
}

async function checkSideTexts(run: GuardedRun, fields: Fields, names: readonly string[]): Promise<Fields> {
  const checked: Fields = {};
  for (const name of names) {
    const text = fields[name];
    if (text && typeof text === "string") checked[name] = await run.with({ final: false }).reply(text);
  }
  return checked;
}

async function checkBlock(run: GuardedRun, block: Block, text: string | undefined): Promise<Fields> {
  if (isCallBlock(block)) return block;
  if (MEDIA.test(block.type)) {
    run.uninspected("output", `content of type ${block.type}`);
    return block;
  }
  const field = sideTextField(block);
  return cleanFields(
    run,
    block,
    text === undefined ? await checkSideTexts(run, block, field ? [field] : []) : { text },
  );
}

async function checkContent({ run }: Reply, message: AIMessage, text: string) {
  if (typeof message.content === "string") return text;
  const blocks = blocksOf(message);
  const changed = text !== replyTextOf(message);
  const first = blocks.find(isReplyText);
  const content: Fields[] = [];
  for (const block of blocks) {
    // A match may span blocks, so the first takes the whole of a changed text.
    if (changed && isReplyText(block) && block !== first) continue;
    content.push(
      await checkBlock(run, block, isReplyText(block) ? (changed ? text : block.text) : undefined),
    );
  }
  return changed && !first ? [...content, { type: "text", text }] : content;
}

/** OpenAI's package keeps the raw output there, and can do without it. */
async function cleanMetadata(run: GuardedRun, metadata: Fields, changed: boolean): Promise<Fields> {
  const { logprobs: _logprobs, output_text: _text, output, ...rest } = metadata;
  return output && !changed && (await run.display(output)) === output ? { ...rest, output } : rest;
}

/** Checks what the model wrote. A call keeps its arguments, which its tool is to get. */
export async function checkReply(reply: Reply, message: AIMessage, released?: string): Promise<AIMessage> {
  const { run, format, replyTools } = reply;
  const end = ending(message);
  const written = replyTextOf(message);
  // An empty reply is checked too, as it may lack what a guard requires.
  const text = released ?? (written || end.final ? await run.with(end).reply(written, format) : written);
  const tool_calls = [];
  let changed = text !== written;
  for (const call of message.tool_calls ?? []) {
    const args = replyTools.has(call.name)
      ? await run.with({ usage: end.usage }).output(call.args)
      : call.args;
    changed ||= args !== call.args;
    tool_calls.push({ ...call, args });
  }
  const isStructured = tool_calls.some(({ name }) => replyTools.has(name));
  const kwargs = message.additional_kwargs;
  if (kwargs.audio) run.uninspected("output", "content of type audio");
  const content = await checkContent(reply, message, text);
  return new AIMessage({
    id: message.id,
    name: message.name,
    content:
      isStructured && Array.isArray(content)
        ? content.filter((block) => !isCallBlock(block as Block))
        : content,
    tool_calls,
    invalid_tool_calls: message.invalid_tool_calls,
    usage_metadata: message.usage_metadata,
    additional_kwargs: await cleanFields(run, kwargs, {
      ...(await checkSideTexts(run, kwargs, SIDE_TEXTS)),
      tool_calls: isStructured ? undefined : kwargs.tool_calls,
      parsed: changed ? undefined : kwargs.parsed,
    }),
    response_metadata: await cleanMetadata(run, message.response_metadata, changed),
  } as never);
}

/** The checked reply with its calls' arguments cleaned too, and no other copy of them. */
export async function forCallbacks(run: GuardedRun, message: AIMessage): Promise<AIMessage> {
  const { tool_calls: _raw, ...additional_kwargs } = message.additional_kwargs;
  const tool_calls = [];
  for (const call of message.tool_calls ?? [])
    tool_calls.push({ ...call, args: (await run.display(call.args)) ?? {} });
  const { id, content, usage_metadata, response_metadata } = message;
  return new AIMessage({
    id,
    content: typeof content === "string" ? content : blocksOf(message).filter((block) => !isCallBlock(block)),
    tool_calls,
    usage_metadata,
    additional_kwargs,
    response_metadata,
  });
}
