import type { GuardedRun } from "../guarded-run.js";
import type { ReplyFormat } from "../replies.js";
import {
  type BlockId,
  type CallEvent,
  type EndEvent,
  fields,
  pass,
  type ReplyEvent,
} from "../reply/events.js";
import { type GuardedReply, guardReply } from "../reply/guard-reply.js";
import { HeldCalls } from "./held-calls.js";
import { type Found, onlyAlong, type Path, textsIn, withValueAt } from "./paths.js";
import { type PartOf, type Piece, piecesIn } from "./pieces.js";

/** How to read one delta. */
export interface DeltaShape {
  /** Asked about each string that is not structural. */
  readonly partOf: PartOf;
  /** It holds something that may not be sent twice, such as usage, so it waits until all its text is released. */
  readonly once?: boolean | undefined;
  /** Something other than text has begun, so the text before it is complete. */
  readonly breaks?: boolean | undefined;
  /** Send it without waiting for the reply's end, even if the deltas of a complete call are held before it. */
  readonly urgent?: boolean | undefined;
  /** The block that its citations refer to. */
  readonly block?: BlockId | undefined;
  /** Its form is unknown, so its strings are emptied unless structural. */
  readonly partial?: boolean | undefined;
  /** Keys, at any depth, whose values are left as they are. */
  readonly keep?: readonly string[] | undefined;
}

/** One whole text of a reply, and where the reply holds it. */
export interface WholeText {
  readonly type: "text" | "reasoning";
  readonly text: string;
  readonly path: Path;
  /** The text is plain even when structured output was asked for. A refusal is an example. */
  readonly prose?: boolean | undefined;
  /** The provider's signature of reasoning. */
  readonly signature?: string | undefined;
}

/** How to read a whole reply. All its other strings are checked as fields. */
export interface WholeShape extends Pick<EndEvent, "usage" | "final"> {
  readonly texts: readonly WholeText[];
  readonly calls: readonly CallEvent[];
}

/**
 * Translates for `guardReply` a reply that comes as plain objects: any number of deltas, and then the whole.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { guardRun } from "@baluster/core/adapter";
 * import { ReplyRelay } from "@baluster/core/adapter/relay";
 *
 * const run = guardRun(createRunner({ guards: [] }));
 * const relay = new ReplyRelay<{ text: string }>(run, "text", (delta) => console.log(delta.text));
 * await relay.push({ text: "Hi" }, { partOf: () => ({ type: "text", block: 0 }) });
 * const texts = [{ type: "text", text: "Hi", path: ["content"] }] as const;
 * const { checked } = await relay.end({ content: "Hi" }, { texts, calls: [] });
 * ```
 */
export class ReplyRelay<Delta> {
  readonly #begin: () => GuardedReply;
  readonly #stream: GuardedReply;
  readonly #calls: HeldCalls<Delta>;
  /** What the model has streamed of each block, and of the answer. */
  readonly #written = new Map<BlockId, string>();
  #answer = "";
  /** The name of the field that each aside stands under. */
  readonly #asides = new Map<BlockId, unknown>();
  #added = "";

  /** `send` gets each checked delta, and is awaited. */
  constructor(run: GuardedRun, format: ReplyFormat, send: (delta: Delta) => unknown) {
    this.#begin = () => guardReply(run, { format, addText: (text) => (this.#added = text) });
    this.#stream = this.#begin();
    this.#calls = new HeldCalls(run, send);
  }

  /** Await each call before the next. A block throws. */
  push(delta: Delta, shape: DeltaShape): Promise<void> {
    return this.#stream.push(...this.#eventsOf(delta, shape));
  }

  /** Sends the rest and gives the checked reply. `added` is text that a guard gave to a reply that had none. */
  async end<Whole>(whole: Whole, shape: WholeShape): Promise<{ checked: Whole; added: string }> {
    const { texts, calls, usage, final } = shape;
    const streamed = new Map([...this.#written].map(([block, text]) => [text, block]));
    const wasStreamed = (text: string) => text === "" || text === this.#answer || streamed.has(text);
    const repeats =
      streamed.size > 0 && texts.every(({ type, text }) => type !== "text" || wasStreamed(text));
    // A reply that is not what was streamed is checked afresh.
    if (!repeats) await this.#stream.push({ type: "end", usage, final: false });
    const shown = new Map<Path, string>();
    const events = texts.flatMap(({ path, ...piece }): ReplyEvent[] => {
      const write = (text: string) => shown.set(path, (shown.get(path) ?? "") + text);
      const block = streamed.get(piece.text);
      if (!repeats || !wasStreamed(piece.text)) return [{ ...piece, block: path.join(), write }];
      return piece.signature && block !== undefined ? [{ ...piece, block, text: "", write() {} }] : [];
    });
    let checked = whole;
    events.push(
      ...calls,
      { type: "end", usage, final, trailing: whole },
      fields(whole, (clean) => (checked = clean)),
    );
    await (repeats ? this.#stream.push(...events) : this.#begin().whole(events));
    await this.#calls.release();
    checked = withValueAt(checked, this.#partsOfChangedAsides(whole), "");
    for (const [path, text] of shown) checked = withValueAt(checked, [path], text);
    return { checked, added: this.#added };
  }

  /** Drops all that is held. */
  cancel(): void {
    this.#stream.cancel();
  }

  /** Finds fields that hold part of an aside that guards changed. A match may be cut there, and so go unnoticed. */
  #partsOfChangedAsides(whole: unknown): Path[] {
    const changed = [...this.#asides].flatMap(([block, key]) => {
      const written = this.#written.get(block) ?? "";
      return written === this.#stream.textOf(block) ? [] : { key, written };
    });
    const isPart = ({ text, path }: Found) =>
      changed.some(({ key, written }) => key === path.at(-1) && text !== written && written.includes(text));
    return changed.length > 0 ? [...textsIn(whole)].filter(isPart).map(({ path }) => path) : [];
  }

  *#eventsOf(delta: Delta, { partOf, once, breaks, urgent, ...more }: DeltaShape): Generator<ReplyEvent> {
    const { pieces, paths } = piecesIn(delta, partOf);
    const ofCalls = pieces.filter(({ type }) => type === "arguments");
    const repeatable = !once && pieces.length === 1 && ofCalls.length === 0;
    let frame = withValueAt(delta, paths, "");
    let sent = false;
    const released = new Map<Piece, string>();
    const write = (piece: Piece, text: string) => {
      if (!repeatable && !sent) return released.set(piece, (released.get(piece) ?? "") + text);
      const filled = withValueAt(frame, piece.paths, text);
      return this.#calls.send(repeatable ? filled : onlyAlong(filled, piece.paths), [], true);
    };

    if (breaks) yield { type: "break" };
    yield fields(frame, (clean) => (frame = clean), more);
    for (const piece of pieces) {
      const { type, block, text, prose } = piece;
      if (type === "arguments") continue;
      this.#written.set(block, (this.#written.get(block) ?? "") + text);
      if (type === "text") this.#answer += text;
      if (type === "aside") this.#asides.set(block, piece.paths[0]?.at(-1));
      yield { type, block, text, prose, write: (shown) => write(piece, shown) };
    }
    if (ofCalls.length > 0) yield { type: "break" };
    if (repeatable) return;
    yield pass(() => {
      sent = true;
      const filled = [...released].reduce(
        (copy, [piece, text]) => withValueAt(copy, piece.paths, text),
        frame,
      );
      return this.#calls.send(filled, ofCalls, !!urgent || released.size > 0);
    });
  }
}
