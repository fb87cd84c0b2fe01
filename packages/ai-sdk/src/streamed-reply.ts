import type { Context } from "@baluster/core";
import type { ReplyStream } from "@baluster/core/adapter";
import { withCleanMetadata } from "./metadata.js";
import type { PartOf, StreamPart } from "./model-types.js";
import { checkOtherPart, type Reply, usageOf, withCleanCitations } from "./reply-parts.js";

/** Rewrites the parts of one streamed reply. It groups texts as a whole reply does. */
class StreamedReply {
  readonly #reply: Reply;
  /** The text being written, its latest block, and that block's end, which waits for the held text. */
  #text: { readonly stream: ReplyStream; id: string; end?: PartOf<"text-end"> } | undefined;
  #hadText = false;
  readonly #reasoning = new Map<string, ReplyStream>();
  readonly #inputs = new Map<string, { readonly toolName: string; text: string }>();
  /** Held to the end, so that nothing is spent on the calls of a reply that is then blocked. */
  readonly #calls: StreamPart[] = [];
  ready: StreamPart[] = [];

  constructor(reply: Reply) {
    this.#reply = reply;
  }

  async take(part: StreamPart): Promise<unknown> {
    const { run } = this.#reply;
    switch (part.type) {
      case "text-start":
        if (this.#reply.format === "json") await this.#endText({ final: false });
        this.#textBlock(part.id);
        return this.ready.push(part);
      case "text-delta":
        return this.#delta(part, await this.#textBlock(part.id).push(part.delta));
      case "text-end": {
        const end = await withCleanCitations(run, part);
        if (this.#text?.id !== part.id) return this.ready.push(end);
        return Object.assign(this.#text, { end });
      }
      case "reasoning-delta": {
        const stream = this.#reasoning.get(part.id) ?? run.with({ final: false }).openReply();
        this.#reasoning.set(part.id, stream);
        return this.#delta(part, await stream.push(part.delta));
      }
      case "reasoning-end":
        await this.#endReasoning(part.id);
        return this.ready.push(part);
      case "tool-input-start":
        if (part.providerExecuted) await this.#endText({ final: false });
        this.#inputs.set(part.id, { toolName: part.toolName, text: "" });
        return this.ready.push(part);
      case "tool-input-delta": {
        const input = this.#inputs.get(part.id);
        if (input) input.text += part.delta;
        return;
      }
      case "tool-input-end":
        await this.#endInput(part.id);
        return this.ready.push(part);
      case "finish":
        await this.end(usageOf(part.usage));
        return this.ready.push(part);
      case "raw":
        // It holds the reply as the model wrote it.
        return;
      case "stream-start":
      case "response-metadata":
      case "reasoning-start":
      case "ping":
      case "error":
        return this.ready.push(part);
      default: {
        const checked = await checkOtherPart(this.#reply, part);
        if (part.type === "tool-call" && !part.providerExecuted) return this.#calls.push(part);
        if (part.type === "tool-call") await this.#endText({ final: false });
        return checked && this.ready.push(checked);
      }
    }
  }

  async end(usage?: Context["usage"]): Promise<void> {
    const { run, format } = this.#reply;
    const final = this.#calls.length === 0;
    for (const id of this.#reasoning.keys()) await this.#endReasoning(id);
    // An empty reply is checked too, as it may lack what a guard requires.
    if (usage && final && !this.#hadText) await run.with({ final, usage }).reply("", format);
    await this.#endText({ final, usage });
    this.ready.push(...this.#calls.splice(0));
  }

  cancel(): void {
    for (const stream of [this.#text?.stream, ...this.#reasoning.values()]) stream?.cancel();
  }

  #delta(part: PartOf<"text-delta" | "reasoning-delta" | "tool-input-delta">, delta: string): void {
    if (delta || part.providerMetadata) this.ready.push({ ...part, delta });
  }

  #textBlock(id: string): ReplyStream {
    const { run, format } = this.#reply;
    if (this.#text?.end) this.ready.push(this.#text.end);
    this.#text = { stream: this.#text?.stream ?? run.openReply(format), id };
    this.#hadText = true;
    return this.#text.stream;
  }

  async #endText(late: Pick<Context, "final" | "usage">): Promise<void> {
    if (!this.#text) return;
    const { stream, id, end } = this.#text;
    this.#delta({ type: "text-delta", id, delta: "" }, await stream.end(late));
    if (end) this.ready.push(end);
    this.#text = undefined;
  }

  async #endReasoning(id: string): Promise<void> {
    this.#delta({ type: "reasoning-delta", id, delta: "" }, (await this.#reasoning.get(id)?.end()) ?? "");
    this.#reasoning.delete(id);
  }

  async #endInput(id: string): Promise<void> {
    const { run, session } = this.#reply;
    const { text = "", toolName = "" } = this.#inputs.get(id) ?? {};
    this.#inputs.delete(id);
    const shown = await run.displayArguments(text);
    if (shown !== text && session.tool(toolName)?.execute && !session.cleansShownCalls) {
      run.uninspected("output", "the arguments shown in the stream, as experimental_transform was replaced");
    }
    this.#delta({ type: "tool-input-delta", id, delta: "" }, shown);
  }
}

/** `next` gives at least one checked part, or nothing at the end. */
export function guardStream(reply: Reply, source: ReadableStream<StreamPart>) {
  const streamed = new StreamedReply(reply);
  const reader = source.getReader();
  let done = false;
  return {
    async next(): Promise<StreamPart[] | undefined> {
      while (!done && streamed.ready.length === 0) {
        const read = await reader.read();
        // After a cancel the source seems to end, and the held text must not be released.
        if (done) return undefined;
        done = read.done;
        await (read.done ? streamed.end() : streamed.take(await withCleanMetadata(reply.run, read.value)));
      }
      return streamed.ready.length > 0 ? streamed.ready.splice(0) : undefined;
    },
    cancel(reason: unknown): void {
      done = true;
      streamed.cancel();
      // A source that has failed rejects this.
      reader.cancel(reason).catch(() => {});
    },
  };
}
