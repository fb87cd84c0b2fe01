import type { GuardedRun, ReplyFormat } from "@baluster/core/adapter";
import { cleanError } from "@baluster/core/adapter/client";
import { type DeltaShape, ReplyRelay } from "@baluster/core/adapter/relay";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { type AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type LLMResult } from "@langchain/core/outputs";
import type { Runnable, RunnableConfig } from "@langchain/core/runnables";
import { intercepting, withoutCallbacks } from "./callbacks.js";
import { type Chunk, ChunkShapes, shapeOfEvent } from "./streamed-reply.js";
import { checkReply, fieldsOf, forCallbacks, messageLike } from "./whole-reply.js";

type Listeners = CallbackManagerForLLMRun;
type Event = Parameters<Listeners["handleChatModelStreamEvent"]>[0];

/** What the agent expects of the reply. */
export interface Expected {
  readonly format: ReplyFormat;
  /** The tools through which the model gives structured output. */
  readonly answerTools: ReadonlySet<string>;
}

/** One guarded model call. Callbacks feed every stream mode, so they get only what has passed the guards. */
export class ModelCall {
  readonly #run: GuardedRun;
  readonly #expected: Expected;
  readonly #relay: ReplyRelay<Chunk | Event>;
  readonly #shapes = new ChunkShapes();
  readonly #abort = new AbortController();
  #listeners: Listeners | undefined;
  #result: LLMResult | undefined;
  /** The latest message chunk. Checked chunks are made with the same class. */
  #chunk: BaseMessage = new AIMessageChunk("");
  #heard: "tokens" | "events" | undefined;
  #blocks = 0;
  /** The "message-finish" event, held until the whole reply has passed. */
  #finish: Event | undefined;
  /** Keeps the deltas in order, because not every model awaits its callbacks. */
  #pushed = Promise.resolve();

  constructor(run: GuardedRun, expected: Expected) {
    this.#run = run;
    this.#expected = expected;
    this.#relay = new ReplyRelay(run, expected.format, (delta) => this.#tell(delta));
  }

  /** Calls the model and returns the checked reply. Callbacks get a copy whose tool arguments are cleaned too. */
  async invoke(model: Runnable, messages: BaseMessage[], config: RunnableConfig): Promise<AIMessage> {
    const signal = AbortSignal.any([this.#abort.signal, config.signal ?? []].flat());
    const callbacks = intercepting(config.callbacks, (listeners) => ({
      handleChatModelStart: async (...start) => {
        const [real] = await listeners().handleChatModelStart(...start);
        return [this.#standIn(real as Listeners)];
      },
    }));
    try {
      const written = await withoutCallbacks(config, () =>
        model.invoke(messages, { ...config, callbacks, signal }),
      );
      await this.#pushed;
      signal.throwIfAborted();
      const { answerTools } = this.#expected;
      const { message, added, generationInfo, llmOutput } = await checkReply(
        this.#relay,
        written,
        this.#result,
        answerTools,
      );
      if (added) await this.#tellAdded(added);
      if (this.#finish) await this.#listeners?.handleChatModelStreamEvent(this.#finish);
      if (this.#listeners?.handlers.length) {
        const generation = {
          text: message.text,
          message: await forCallbacks(this.#run, message),
          generationInfo,
        };
        await this.#listeners.handleLLMEnd({ generations: [[generation]], llmOutput });
      }
      return message;
    } catch (thrown) {
      this.#relay.cancel();
      // On an abort, throw the signal's reason: LangChain's own error holds the unchecked reply so far.
      const error = signal.aborted ? signal.reason : thrown;
      if (!signal.aborted) await cleanError(this.#run, error);
      await this.#listeners?.handleLLMError(error);
      throw error;
    }
  }

  /**
   * The callback manager that the model gets. It exposes the real handlers, from which the model decides whether to
   * stream.
   */
  #standIn(real: Listeners): Listeners {
    // A model that calls another model may start a second run, whose later events are dropped.
    const isFirst = !this.#listeners;
    this.#listeners ??= real;
    const push = (heard: "tokens" | "events", delta: Chunk | Event, shape: DeltaShape) => {
      if (!isFirst || real.handlers.length === 0) return undefined;
      this.#heard = heard;
      this.#pushed = this.#pushed
        .then(() => this.#relay.push(delta, shape))
        .catch((error) => this.#abort.abort(error));
      return this.#pushed;
    };
    const methods: Partial<Listeners> = {
      handleLLMNewToken: async (token, indices, _id, _parent, _tags, fields) => {
        if (indices?.completion) return;
        const { message, text, generationInfo } = Object(fields?.chunk);
        this.#chunk = message ?? this.#chunk;
        // Leave these out: a chunk rebuilds both from `tool_call_chunks`.
        const {
          tool_calls: _calls,
          invalid_tool_calls: _invalid,
          ...rest
        } = message ? fieldsOf(message) : {};
        const chunk = message ? { token, text, generationInfo, message: rest } : { token };
        await push("tokens", chunk, this.#shapes.of(chunk));
      },
      handleChatModelStreamEvent: async (event) => {
        if (Object(event).name !== "logprobs") await push("events", event, shapeOfEvent({ ...event }));
      },
      handleLLMEnd: async (result) => {
        if (isFirst) this.#result = result;
      },
      handleLLMError: async () => {},
      handleText: async () => {},
    };
    return Object.assign(Object.create(real), methods);
  }

  async #tell(delta: Chunk | Event): Promise<void> {
    if ("event" in delta) {
      if (delta.event === "content-block-start") this.#blocks = Math.max(this.#blocks, delta.index + 1);
      if (delta.event === "message-finish") this.#finish = delta;
      else await this.#listeners?.handleChatModelStreamEvent(delta);
      return;
    }
    const { token, text = token, generationInfo, message } = delta;
    const chunk =
      message &&
      new ChatGenerationChunk({
        text,
        generationInfo,
        message: messageLike(this.#chunk as AIMessageChunk, message),
      });
    const { prompt = 0, completion = 0 } = Object(generationInfo);
    await this.#listeners?.handleLLMNewToken(
      token,
      { prompt, completion },
      undefined,
      undefined,
      undefined,
      chunk && { chunk },
    );
  }

  /** Streams the text that a guard gave to a reply that had none. */
  async #tellAdded(text: string): Promise<void> {
    if (this.#heard === "tokens") await this.#tell({ token: text });
    if (this.#heard !== "events") return;
    const index = this.#blocks;
    await this.#tell({ event: "content-block-start", index, content: { type: "text", text: "" } });
    await this.#tell({ event: "content-block-delta", index, delta: { type: "text-delta", text } });
    await this.#tell({ event: "content-block-finish", index, content: { type: "text", text } });
  }
}
