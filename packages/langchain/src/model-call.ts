import type { ReplyFormat } from "@baluster/core/adapter";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { convertChunksToEvents } from "@langchain/core/language_models/compat";
import { type AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import type { Runnable, RunnableConfig } from "@langchain/core/runnables";
import { checkPrompt } from "./prompt.js";
import type { Step } from "./step.js";
import { closingChunk, StreamedReply } from "./streamed-reply.js";
import { checkReply, forCallbacks, type Reply } from "./whole-reply.js";

interface Settings {
  readonly format: ReplyFormat;
  readonly replyTools: ReadonlySet<string>;
  readonly tags: string[];
}

/**
 * One call of the real model. Every stream mode is fed by callbacks, so the real model gets none, and this
 * one tells them only what has passed the guards.
 */
export class ModelCall extends BaseChatModel {
  readonly #step: Step;
  readonly #bound: Runnable;
  readonly #model: Partial<BaseChatModel>;
  #reply: Reply;
  #config: RunnableConfig = {};
  #answer: AIMessage | undefined;

  constructor(step: Step, bound: Runnable, model: Partial<BaseChatModel>, { tags, ...settings }: Settings) {
    super({ tags, metadata: model.metadata });
    this.#step = step;
    this.#bound = bound;
    this.#model = model;
    this.#reply = { ...settings, run: step.run };
    this.disableStreaming = model.disableStreaming ?? false;
    this.name = model.getName?.();
  }

  get hasAnswered(): boolean {
    return this.#answer !== undefined;
  }

  _llmType(): string {
    return "guarded";
  }

  override getLsParams(options: this["ParsedCallOptions"]) {
    return this.#model.getLsParams?.(options) ?? super.getLsParams(options);
  }

  /** Gives the agent the checked reply. It differs from the one that callbacks get in its calls' arguments. */
  override async invoke(input: unknown, config: RunnableConfig = {}): Promise<AIMessageChunk> {
    const { checked, messages } = await checkPrompt(this.#step, input as BaseMessage[]);
    this.#reply = { ...this.#reply, run: this.#step.run.with({ messages: checked, signal: config.signal }) };
    this.#config = { ...config, callbacks: [], runId: undefined };
    const shown = await super.invoke(messages, { ...config, runName: this.name });
    const answer = this.#answer as AIMessage;
    // A stream shows a message again unless it has seen the id.
    answer._updateId(shown.id);
    for (const { id } of answer.tool_calls ?? []) if (id) this.#step.noteCall(id, checked);
    return answer as AIMessageChunk;
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    this.#answer = await checkReply(this.#reply, await this.#bound.invoke(messages, this.#config));
    const message = await forCallbacks(this.#reply.run, this.#answer);
    return { generations: [{ text: message.text, message }] };
  }

  async *#chunks(messages: BaseMessage[], firstCallIndex: number): AsyncGenerator<AIMessageChunk> {
    const { run } = this.#reply;
    const hangUp = new AbortController();
    const signal = AbortSignal.any([hangUp.signal, this.#config.signal ?? []].flat());
    const streamed = new StreamedReply(this.#reply);
    try {
      // Not `for await`, whose exit waits for a chunk that the provider may never send.
      const source = await this.#bound.stream(messages, { ...this.#config, signal });
      for (let next = await source.next(); !next.done; next = await source.next()) {
        yield* await streamed.push(next.value);
      }
      signal.throwIfAborted();
      const { chunks, whole, released } = await streamed.end();
      yield* chunks;
      this.#answer = await checkReply(this.#reply, whole, released);
      yield closingChunk(await forCallbacks(run, this.#answer), firstCallIndex);
    } finally {
      streamed.cancel();
      if (!this.#answer) hangUp.abort();
    }
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    _options: unknown,
    callbacks?: CallbackManagerForLLMRun,
  ) {
    for await (const message of this.#chunks(messages, 0)) {
      const chunk = new ChatGenerationChunk({ message, text: message.text });
      yield chunk;
      await callbacks?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }

  override async *_streamChatModelEvents(messages: BaseMessage[]) {
    yield* convertChunksToEvents(asBlocks(this.#chunks(messages, 2)));
  }
}

/** Events number all blocks in one row: here the reasoning is 0, the text 1, and the calls follow. */
async function* asBlocks(chunks: AsyncIterable<AIMessageChunk>): AsyncGenerator<ChatGenerationChunk> {
  const begun = new Set<string>();
  for await (const chunk of chunks) {
    const { id, text, tool_call_chunks, usage_metadata, response_metadata } = chunk;
    const content = Object.entries({ reasoning: StreamedReply.reasoningIn(chunk), text }).flatMap(
      ([type, piece], index) => {
        // A block's first part makes no delta, and readers follow the deltas.
        const pieces = !piece ? [] : begun.has(type) ? [piece] : ["", piece];
        if (piece) begun.add(type);
        return pieces.map((one) => ({ type, index, [type]: one }));
      },
    );
    const message = new AIMessageChunk({ id, content, tool_call_chunks, usage_metadata, response_metadata });
    yield new ChatGenerationChunk({ message, text });
  }
}
