import type { GuardedRun, ReplyStream } from "@baluster/core/adapter";
import type { StreamEvent } from "@openai/agents";

type RawEvent = Extract<StreamEvent, { type: "model" }>;

/** A piece of reasoning, and how to write the same event with another text. */
interface Thought {
  readonly key: string;
  readonly text: string;
  rewrite(text: string): object;
}

const BEFORE_OUTPUT = /^response\.(created|queued|in_progress)$/;
const REASONING_DELTA = /^response\.reasoning(_summary)?_text\.delta$/;

function thoughtIn({ event }: RawEvent): Thought | undefined {
  if (REASONING_DELTA.test(event?.type)) {
    const key = [event.type, event.item_id, event.summary_index, event.content_index].join();
    return { key, text: event.delta, rewrite: (delta) => ({ ...event, delta }) };
  }
  const delta = event?.choices?.[0]?.delta;
  const key = ["reasoning", "reasoning_content"].find(
    (field) => delta?.[field] && typeof delta[field] === "string",
  );
  if (!key) return undefined;
  const rewrite = (text: string) => ({
    ...event,
    choices: [{ index: 0, delta: { [key]: text }, finish_reason: null }],
  });
  return { key, text: delta[key], rewrite };
}

/** Raw events repeat the reply as the model wrote it. Those that say what no other event does are cleaned. */
export class RawEvents {
  #open: { key: string; stream: ReplyStream; events(text: string): RawEvent[] } | undefined;

  constructor(readonly run: GuardedRun) {}

  async clean(raw: RawEvent): Promise<RawEvent[]> {
    const thought = thoughtIn(raw);
    if (thought) {
      const ended = this.#open?.key === thought.key ? [] : await this.flush();
      this.#open ??= {
        key: thought.key,
        stream: this.run.with({ final: false }).openReply(),
        events: (text) => (text ? [{ ...raw, event: thought.rewrite(text) }] : []),
      };
      const text = await this.#open.stream.push(thought.text);
      return text ? [...ended, { ...raw, event: thought.rewrite(text) }] : ended;
    }
    const { event } = raw;
    if (BEFORE_OUTPUT.test(event?.type)) return [raw];
    // After an abort the SDK closes the calls that it knows from these, in a history that the provider keeps.
    if (event?.type === "response.output_item.done" && event.item?.type === "function_call") {
      const item = { ...event.item, arguments: await this.run.displayArguments(event.item.arguments) };
      return [{ ...raw, event: { ...event, item } }];
    }
    return [];
  }

  /** Ends the reasoning that is open. */
  async flush(): Promise<RawEvent[]> {
    const open = this.#open;
    this.#open = undefined;
    return open ? open.events(await open.stream.end()) : [];
  }

  cancel(): void {
    this.#open?.stream.cancel();
  }
}
