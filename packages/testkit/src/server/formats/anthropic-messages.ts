import type {
  ContentBlock,
  Message,
  RawContentBlockDelta,
  RawMessageStreamEvent,
  StopReason,
  TextCitation,
  Usage,
} from "@anthropic-ai/sdk/resources/messages";
import { anthropicSamples } from "../samples/anthropic-messages.js";
import { USAGE, type WireBlock } from "../turn.js";
import type { WireFormat } from "../wire-format.js";

const SIGNATURE = "c2lnbmF0dXJl";

const usage: Usage = {
  input_tokens: USAGE.input,
  output_tokens: USAGE.output,
  cache_creation: null,
  cache_creation_input_tokens: 0,
  cache_read_input_tokens: 0,
  inference_geo: null,
  output_tokens_details: null,
  server_tool_use: null,
  service_tier: "standard",
  speed: null,
};

/** A citation stands for its whole block here, so the offsets are not sent. */
const citationsOf = (block: WireBlock): TextCitation[] | undefined =>
  (block.type === "text" ? block.citations : undefined)?.map(({ url, title }) => ({
    type: "web_search_result_location",
    url,
    title,
    cited_text: "From the page.",
    encrypted_index: "aW5kZXg=",
  }));

function contentOf(block: WireBlock): ContentBlock {
  if (block.type === "raw") return block.value as ContentBlock;
  if (block.type === "reasoning")
    return { type: "thinking", thinking: block.whole, signature: block.signature ?? SIGNATURE };
  if (block.type !== "call")
    return { type: "text", text: block.whole, citations: citationsOf(block) ?? null };
  const { id, name } = block;
  return { type: "tool_use", id, name, caller: { type: "direct" }, input: JSON.parse(block.whole) };
}

function stopReason(blocks: readonly WireBlock[]): StopReason {
  if (blocks.some(({ type }) => type === "call")) return "tool_use";
  return blocks.some(({ type }) => type === "refusal") ? "refusal" : "end_turn";
}

const whole = (blocks: readonly WireBlock[], serial: number): Message => ({
  id: `msg_${serial}`,
  type: "message",
  role: "assistant",
  model: "scripted",
  content: blocks.map(contentOf),
  container: null,
  diagnostics: null,
  stop_details: null,
  stop_reason: stopReason(blocks),
  stop_sequence: null,
  usage,
});

/** The block as its stream announces it. */
function emptied(block: WireBlock): ContentBlock {
  // Arguments that are not JSON can be streamed, though they cannot be sent whole.
  const content = contentOf(block.type === "call" ? { ...block, whole: "{}" } : block);
  if (content.type === "text") return { ...content, text: "", citations: content.citations && [] };
  if (content.type === "thinking") return { ...content, thinking: "", signature: "" };
  return "input" in content ? { ...content, input: {} } : content;
}

async function* deltasOf(block: WireBlock): AsyncGenerator<RawContentBlockDelta> {
  if (block.type === "call") {
    for await (const partial_json of block.chunks) yield { type: "input_json_delta", partial_json };
    return;
  }
  const content = contentOf(block);
  const chunks = (text: string) => (block.type === "raw" ? [text] : block.chunks);
  if (content.type === "text") {
    for (const citation of content.citations ?? []) yield { type: "citations_delta", citation };
    for await (const text of chunks(content.text)) yield { type: "text_delta", text };
  } else if (content.type === "thinking") {
    for await (const thinking of chunks(content.thinking)) yield { type: "thinking_delta", thinking };
    yield { type: "signature_delta", signature: content.signature };
  } else if ("input" in content)
    yield { type: "input_json_delta", partial_json: JSON.stringify(content.input) };
}

async function* events(blocks: readonly WireBlock[], serial: number): AsyncGenerator<RawMessageStreamEvent> {
  const message = { ...whole([], serial), stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  yield { type: "message_start", message };
  for (const [index, block] of blocks.entries()) {
    yield { type: "content_block_start", index, content_block: emptied(block) };
    for await (const delta of deltasOf(block)) yield { type: "content_block_delta", index, delta };
    yield { type: "content_block_stop", index };
  }
  const delta = { stop_reason: stopReason(blocks), stop_sequence: null, stop_details: null, container: null };
  yield { type: "message_delta", delta, usage };
  yield { type: "message_stop" };
}

/** Anthropic's Messages. A raw block is a block of the content, such as a server tool's call or result. */
export const anthropicMessages: WireFormat = {
  accepts: (path) => /\/messages(\?|$)/.test(path),
  whole,
  events,
  signsReasoning: true,
  samples: anthropicSamples,
};
