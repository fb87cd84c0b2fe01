import type { ReplyStream } from "@baluster/core/adapter";
import { type Exchange, type Fields, textOf } from "../wire.js";
import {
  checkItem,
  formatFor,
  runFor,
  TEXT_KINDS,
  type TextCheck,
  type TextKind,
  wholeTexts,
} from "./items.js";

interface StreamedText {
  readonly stream: ReplyStream;
  /** By part, the text as the model wrote it and as it was released. */
  readonly written: Map<number, string>;
  readonly shown: Map<number, string>;
  /** The latest delta, which the held text follows. */
  last: Fields;
}

export const partIndexOf = (event: Fields): number => Number(event.content_index ?? event.summary_index ?? 0);

/** The kind of text that an event such as `response.refusal.delta` is about, if any. */
export function kindOf({ type }: Fields): TextKind | undefined {
  const kind = textOf(type).split(".")[1] ?? "";
  return Object.hasOwn(TEXT_KINDS, kind) ? (kind as TextKind) : undefined;
}

export const withDelta = (event: Fields, delta: string): Fields[] =>
  delta ? [{ ...event, delta, ...(!!event.logprobs && { logprobs: [] }) }] : [];

const append = (texts: Map<number, string>, at: number, text: string) =>
  texts.set(at, (texts.get(at) ?? "") + text);

/** One item of a streamed response. Its parts of one kind are one text, so a match may span them. */
export class StreamedItem {
  /** The item as the model wrote it, once it has ended. */
  whole: Fields | undefined;
  checked: Fields | undefined;
  readonly #texts = new Map<TextKind, StreamedText>();

  constructor(
    /** The item as it was announced. */
    readonly added: Fields,
    /** Whether its text is released as it comes. */
    readonly live: boolean,
  ) {}

  async push(exchange: Exchange, kind: TextKind, event: Fields): Promise<Fields[]> {
    const text = this.#texts.get(kind) ?? {
      stream: runFor(exchange, kind).openReply(formatFor(exchange, kind)),
      written: new Map(),
      shown: new Map(),
      last: event,
    };
    this.#texts.set(kind, Object.assign(text, { last: event }));
    append(text.written, partIndexOf(event), textOf(event.delta));
    return this.#release(text, await text.stream.push(textOf(event.delta)));
  }

  /** Checks the item, and gives the deltas that were held. */
  async end(exchange: Exchange): Promise<Fields[]> {
    const deltas: Fields[] = [];
    for (const [kind, text] of this.#texts) {
      const { final, usage } = runFor(exchange, kind).context;
      deltas.push(...this.#release(text, await text.stream.end({ final, usage })));
    }
    const check: TextCheck = async (kind, written) => {
      const text = this.#texts.get(kind);
      // A server may end an item with other text than it streamed.
      const streamed = text && [...written].every(([at, part]) => (text.written.get(at) ?? "") === part);
      return streamed ? text.shown : wholeTexts(exchange)(kind, written);
    };
    this.checked = this.whole && (await checkItem(exchange, this.whole, check));
    return deltas;
  }

  cancel(): void {
    for (const { stream } of this.#texts.values()) stream.cancel();
  }

  #release({ shown, last }: StreamedText, released: string): Fields[] {
    append(shown, partIndexOf(last), released);
    return withDelta(last, released);
  }
}
