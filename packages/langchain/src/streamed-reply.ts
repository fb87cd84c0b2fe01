import type { ReplyStream } from "@baluster/core/adapter";
import { type AIMessage, AIMessageChunk } from "@langchain/core/messages";
import { blocksOf, isReplyText, SIDE_TEXTS, sideTextField } from "./blocks.js";
import { ending, type Reply } from "./whole-reply.js";

/** Some of the model's prose, and how to write a chunk of the same form with another text. */
interface Piece {
  /** Names the reasoning or refusal that this is part of. Undefined for the reply's text. */
  readonly side?: string;
  readonly text: string;
  fields(text: string): object;
}

function piecesOf(chunk: AIMessage): Piece[] {
  const pieces = SIDE_TEXTS.map((side): Piece => {
    const text = chunk.additional_kwargs[side];
    return {
      side,
      text: typeof text === "string" ? text : "",
      fields: (one) => ({ additional_kwargs: { [side]: one } }),
    };
  });
  if (typeof chunk.content === "string")
    pieces.push({ text: chunk.content, fields: (content) => ({ content }) });
  for (const block of blocksOf(chunk)) {
    const { type, index, thought } = block;
    const field = isReplyText(block) ? "text" : sideTextField(block);
    if (!field) continue;
    pieces.push({
      side: isReplyText(block) ? undefined : `${field} ${index}`,
      text: block[field] as string,
      fields: (text) => ({ content: [{ type, index, ...(!!thought && { thought }), [field]: text }] }),
    });
  }
  return pieces.filter(({ text }) => text);
}

/** Turns the model's chunks into new ones that hold released prose and nothing else. */
export class StreamedReply {
  #whole: AIMessageChunk | undefined;
  #released = "";
  #text: { stream: ReplyStream; last: Piece } | undefined;
  #side: { stream: ReplyStream; last: Piece } | undefined;

  constructor(readonly reply: Reply) {}

  static reasoningIn(chunk: AIMessageChunk): string {
    return piecesOf(chunk)
      .flatMap(({ side, text }) => (side && !side.startsWith("refusal") ? text : []))
      .join("");
  }

  #chunks({ side, fields }: Piece, text: string): AIMessageChunk[] {
    if (!side) this.#released += text;
    return text ? [new AIMessageChunk({ id: this.#whole?.id, content: "", ...fields(text) })] : [];
  }

  async #endSide(): Promise<AIMessageChunk[]> {
    const side = this.#side;
    this.#side = undefined;
    return side ? this.#chunks(side.last, await side.stream.end()) : [];
  }

  /** A model that cannot stream gives one whole message. */
  async push(chunk: AIMessage): Promise<AIMessageChunk[]> {
    const { run, format } = this.reply;
    this.#whole = this.#whole?.concat(chunk as AIMessageChunk) ?? (chunk as AIMessageChunk);
    const chunks: AIMessageChunk[] = [];
    for (const last of piecesOf(chunk)) {
      if (last.side !== this.#side?.last.side) chunks.push(...(await this.#endSide()));
      const stream = last.side
        ? (this.#side?.stream ?? run.with({ final: false }).openReply())
        : (this.#text?.stream ?? run.openReply(format));
      if (last.side) this.#side = { stream, last };
      else this.#text = { stream, last };
      chunks.push(...this.#chunks(last, await stream.push(last.text)));
    }
    return chunks;
  }

  async end(): Promise<{ chunks: AIMessageChunk[]; whole: AIMessage; released: string | undefined }> {
    const whole = this.#whole;
    if (!whole) throw new Error("Received empty response from chat model call.");
    const chunks = await this.#endSide();
    if (this.#text) chunks.push(...this.#chunks(this.#text.last, await this.#text.stream.end(ending(whole))));
    return { chunks, whole, released: this.#text && this.#released };
  }

  cancel(): void {
    this.#text?.stream.cancel();
    this.#side?.stream.cancel();
  }
}

/** What a stream has yet to tell once its prose is out: the calls, whole, and the usage. */
export function closingChunk(shown: AIMessage, firstCallIndex: number): AIMessageChunk {
  const { id, tool_calls = [], usage_metadata, response_metadata } = shown;
  const tool_call_chunks = tool_calls.map((call, at) => ({
    ...call,
    type: "tool_call_chunk" as const,
    args: JSON.stringify(call.args),
    index: firstCallIndex + at,
  }));
  return new AIMessageChunk({ id, content: "", tool_call_chunks, usage_metadata, response_metadata });
}
