import type {
  ChatCompletion,
  ChatCompletionChunk,
  ChatCompletionMessage,
} from "openai/resources/chat/completions";
import { chatSamples } from "../samples/chat-completions.js";
import { USAGE, type WireBlock } from "../turn.js";
import type { WireFormat } from "../wire-format.js";

type Blocks = readonly WireBlock[];
type Choice = ChatCompletionChunk.Choice;

/** `reasoning_content` is not OpenAI's, but many compatible servers send it. */
const FIELDS = { text: "content", refusal: "refusal", reasoning: "reasoning_content" } as const;

const usage = { prompt_tokens: USAGE.input, completion_tokens: USAGE.output, total_tokens: USAGE.total };
const head = (serial: number) => ({ id: `chatcmpl-${serial}`, created: 1_700_000_000, model: "scripted" });
const callsOf = (blocks: Blocks) => blocks.filter((block) => block.type === "call");
const finishOf = (blocks: Blocks) => (callsOf(blocks).length > 0 ? "tool_calls" : "stop");

const joined = (blocks: Blocks, type: WireBlock["type"]): string | undefined =>
  blocks.some((block) => block.type === type)
    ? blocks.map((block) => (block.type === type ? block.whole : "")).join("")
    : undefined;

/** A message has one text, so the offsets count from the first block. */
function annotationsOf(blocks: Blocks): ChatCompletionMessage.Annotation[] | undefined {
  const annotations = blocks.flatMap((block, at) => {
    const before = joined(blocks.slice(0, at), "text")?.length ?? 0;
    return ((block.type === "text" && block.citations) || []).map(({ url, title, start, end }) => ({
      type: "url_citation" as const,
      url_citation: { url, title, start_index: before + start, end_index: before + end },
    }));
  });
  return annotations.length > 0 ? annotations : undefined;
}

function whole(blocks: Blocks, serial: number): ChatCompletion {
  const calls = callsOf(blocks).map(({ id, name, whole }) => ({
    id,
    type: "function" as const,
    function: { name, arguments: whole },
  }));
  const message = {
    role: "assistant" as const,
    content: joined(blocks, "text") ?? null,
    refusal: joined(blocks, "refusal") ?? null,
    reasoning_content: joined(blocks, "reasoning"),
    annotations: annotationsOf(blocks),
    tool_calls: calls.length > 0 ? calls : undefined,
  };
  for (const block of blocks) if (block.type === "raw") Object.assign(message, block.value);
  const choice = { index: 0, message, logprobs: null, finish_reason: finishOf(blocks) } as const;
  return { ...head(serial), object: "chat.completion", choices: [choice], usage };
}

async function* deltasOf(block: WireBlock, blocks: Blocks): AsyncGenerator<Choice["delta"]> {
  if (block.type === "raw") yield block.value;
  else if (block.type === "call") {
    const { id, name } = block;
    const index = callsOf(blocks).indexOf(block);
    yield { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] };
    for await (const piece of block.chunks) yield { tool_calls: [{ index, function: { arguments: piece } }] };
  } else for await (const piece of block.chunks) yield { [FIELDS[block.type]]: piece };
}

async function* events(blocks: Blocks, serial: number): AsyncGenerator<ChatCompletionChunk> {
  const base = { ...head(serial), object: "chat.completion.chunk" } as const;
  const chunk = (delta: object, finish_reason: Choice["finish_reason"] = null) => ({
    ...base,
    choices: [{ index: 0, delta, finish_reason }],
  });
  yield chunk({ role: "assistant", content: "" });
  for (const block of blocks) for await (const delta of deltasOf(block, blocks)) yield chunk(delta);
  const annotations = annotationsOf(blocks);
  if (annotations) yield chunk({ annotations });
  yield chunk({}, finishOf(blocks));
  yield { ...base, choices: [], usage };
}

/** OpenAI's Chat Completions. Text blocks are joined, and a raw block holds fields of the message. */
export const chatCompletions: WireFormat = {
  accepts: (path) => /\/chat\/completions(\?|$)/.test(path),
  whole,
  events,
  end: "data: [DONE]\n\n",
  samples: chatSamples,
};
