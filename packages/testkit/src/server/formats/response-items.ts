import type {
  ResponseOutputItem,
  ResponseOutputMessage,
  ResponseOutputText,
} from "openai/resources/responses/responses";
import type { WireBlock } from "../turn.js";

type Of<Type> = Extract<WireBlock, { type: Type }>;
type Prose = Of<"text" | "refusal">;

export type ItemEvent = { readonly type: string } & Record<string, unknown>;

/** An item of a response's output: what it lacks when it is announced, how it ends, and the events between. */
export interface Item {
  readonly empty: object;
  readonly whole: { readonly id?: string };
  events(): AsyncGenerator<ItemEvent>;
}

function reasoningItem({ whole: text, chunks, signature }: Of<"reasoning">, id: string): Item {
  const part = { type: "summary_text", text } as const;
  const whole: ResponseOutputItem = { id, type: "reasoning", summary: [part], encrypted_content: signature };
  return {
    empty: { summary: [] },
    whole,
    async *events() {
      const at = { summary_index: 0 };
      yield { type: "response.reasoning_summary_part.added", ...at, part: { ...part, text: "" } };
      for await (const delta of chunks) yield { type: "response.reasoning_summary_text.delta", ...at, delta };
      yield { type: "response.reasoning_summary_text.done", ...at, text };
      yield { type: "response.reasoning_summary_part.done", ...at, part };
    },
  };
}

const annotationsOf = (block: Prose): ResponseOutputText.URLCitation[] =>
  ((block.type === "text" && block.citations) || []).map(({ url, title, start, end }) => ({
    type: "url_citation",
    url,
    title,
    start_index: start,
    end_index: end,
  }));

const partOf = (block: Prose): ResponseOutputMessage["content"][number] =>
  block.type === "refusal"
    ? { type: "refusal", refusal: block.whole }
    : { type: "output_text", text: block.whole, annotations: annotationsOf(block) };

async function* partEvents(block: Prose, content_index: number): AsyncGenerator<ItemEvent> {
  const part = partOf(block);
  const field = block.type;
  const at = { content_index };
  const empty = { ...part, [field]: "", ...(field === "text" && { annotations: [] }) };
  yield { type: "response.content_part.added", ...at, part: empty };
  for await (const delta of block.chunks)
    yield { type: `response.${part.type}.delta`, ...at, delta, logprobs: [] };
  for (const [annotation_index, annotation] of annotationsOf(block).entries()) {
    yield { type: "response.output_text.annotation.added", ...at, annotation_index, annotation };
  }
  yield { type: `response.${part.type}.done`, ...at, [field]: block.whole, logprobs: [] };
  yield { type: "response.content_part.done", ...at, part };
}

function messageItem(blocks: readonly Prose[], id: string): Item {
  const content = blocks.map(partOf);
  const whole: ResponseOutputItem = { id, type: "message", role: "assistant", status: "completed", content };
  return {
    empty: { status: "in_progress", content: [] },
    whole,
    async *events() {
      for (const [at, block] of blocks.entries()) yield* partEvents(block, at);
    },
  };
}

function callItem({ id, name, whole: text, chunks }: Of<"call">): Item {
  const whole: ResponseOutputItem = {
    id: `fc_${id}`,
    type: "function_call",
    status: "completed",
    call_id: id,
    name,
    arguments: text,
  };
  return {
    empty: { status: "in_progress", arguments: "" },
    whole,
    async *events() {
      for await (const delta of chunks) yield { type: "response.function_call_arguments.delta", delta };
      yield { type: "response.function_call_arguments.done", name, arguments: text };
    },
  };
}

const isProse = (block: WireBlock | undefined): block is Prose =>
  block?.type === "text" || block?.type === "refusal";

/** Texts that follow one another are the parts of one message. */
export function itemsOf(blocks: readonly WireBlock[], serial: number): Item[] {
  return blocks.flatMap((block, at): Item | [] => {
    const idOf = (prefix: string, earlier: (one: WireBlock) => boolean) =>
      `${prefix}_${serial}${blocks.slice(0, at).some(earlier) ? `_${at}` : ""}`;
    if (block.type === "raw") return { empty: {}, whole: block.value, async *events() {} };
    if (block.type === "call") return callItem(block);
    if (block.type === "reasoning")
      return reasoningItem(
        block,
        idOf("rs", ({ type }) => type === "reasoning"),
      );
    if (isProse(blocks[at - 1])) return [];
    const end = blocks.findIndex((one, index) => index > at && !isProse(one));
    return messageItem(blocks.slice(at, end < 0 ? undefined : end).filter(isProse), idOf("msg", isProse));
  });
}
