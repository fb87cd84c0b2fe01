import type { ReplyStream } from "@baluster/core/adapter";
import type { StreamEvent } from "@openai/agents";
import { RawEvents } from "./raw-events.js";
import { checkItems, ending, type Reply, withoutReply } from "./whole-reply.js";

type Delta = Extract<StreamEvent, { type: "output_text_delta" }>;

/** The text of one message, on its way through the guards. */
class MessageText {
  written = "";
  released = "";

  constructor(
    readonly first: Delta,
    readonly stream: ReplyStream,
  ) {}

  #events({ providerData, ...event }: Delta, delta: string): Delta[] {
    this.released += delta;
    return delta ? [{ ...event, delta, providerData: withoutReply(providerData) }] : [];
  }

  async push(event: Delta): Promise<Delta[]> {
    this.written += event.delta;
    return this.#events(event, await this.stream.push(event.delta));
  }

  async end(late: Parameters<ReplyStream["end"]>[0]): Promise<Delta[]> {
    return this.#events(this.first, await this.stream.end(late));
  }
}

export async function* guardEvents(
  reply: Reply,
  events: AsyncIterable<StreamEvent>,
): AsyncGenerator<StreamEvent> {
  const { run, format } = reply;
  const raw = new RawEvents(run);
  const texts: MessageText[] = [];
  try {
    for await (const event of events) {
      // After an abort the SDK's models end the reply as if it were whole, which would release held text.
      run.context.signal?.throwIfAborted();
      let text = texts.at(-1);
      if (event.type === "output_text_delta") {
        yield* await raw.flush();
        if (!text || text.first.itemId !== event.itemId) {
          if (text) yield* await text.end({ final: false });
          text = new MessageText(event, run.openReply(format));
          texts.push(text);
        }
        yield* await text.push(event);
      } else if (event.type === "response_done") {
        const { response } = event;
        yield* await raw.flush();
        if (text) yield* await text.end(ending(response));
        const releasedFor = (whole: string) => texts.findLast(({ written }) => written === whole)?.released;
        const output = await checkItems(reply, response, releasedFor);
        yield {
          ...event,
          response: { ...response, output, providerData: withoutReply(response.providerData) },
        };
      } else if (event.type === "model") {
        yield* await raw.clean(event);
      } else if (event.type === "response_started") {
        yield { ...event, providerData: withoutReply(event.providerData) };
      }
    }
  } finally {
    raw.cancel();
    texts.at(-1)?.stream.cancel();
  }
}
