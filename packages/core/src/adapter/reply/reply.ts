import { misuse } from "../../contract/error.js";
import { Cleaner } from "../clean.js";
import type { ReplyFormat } from "../replies.js";
import { type Scope, withContext } from "../scope.js";
import { keepSignedReasoning } from "../signed-reasoning.js";
import { Answer, type Block } from "./block.js";
import { Choice, type PieceEvent } from "./choice.js";
import type { BlockId, CallEvent, EndEvent, FieldsEvent, ReplyEvent } from "./events.js";
import { type Delivery, Outbox } from "./outbox.js";
import { ProviderTools } from "./provider-tools.js";
import { Repeats } from "./repeats.js";
import { clearCalls, providerArguments } from "./reply-calls.js";

/** The options of `guardReply`. */
export interface ReplyOptions {
  /** "json" is structured output, which is held until it ends and read as a value. Default: "text". */
  readonly format?: ReplyFormat | undefined;
  /** The reply is fetched again, so its calls are previewed and nothing is spent. */
  readonly stored?: boolean | undefined;
  /** Adds a block for the text that a guard has written in place of an empty answer. */
  addText(text: string, choice: number): unknown;
}

/** Takes one reply's events, checks them, and writes them in order. */
export class Reply {
  readonly #scope: Scope;
  readonly #options: ReplyOptions;
  /** Nothing is written until all has passed, and then each event once. */
  readonly #whole: boolean;
  readonly #choices = new Map<number, Choice>();
  readonly #outbox = new Outbox();
  readonly #repeats = new Repeats();
  readonly #cleaner: Cleaner;
  readonly #providerTools: ProviderTools;
  readonly #heldCalls: CallEvent[] = [];
  #cleared: Map<CallEvent, unknown> | undefined;
  /** For each aside in a stream, the delivery of what guards still hold of it. */
  readonly #asideTails = new Map<Block, Delivery>();
  #ended = false;
  /** True if, before anything was written, it was already known that guards changed nothing. */
  #unchanged = false;

  constructor(scope: Scope, options: ReplyOptions, whole: boolean) {
    this.#scope = scope;
    this.#options = options;
    this.#whole = whole;
    this.#providerTools = new ProviderTools(scope);
    this.#cleaner = new Cleaner(scope, { stage: "output" });
  }

  async take(event: ReplyEvent): Promise<void> {
    this.#scope.context.signal?.throwIfAborted();
    if (event.type === "end") return this.#end(event);
    if (event.type === "fields") this.#takeFields(event);
    else await this.#takeContent(event, this.#choice(event.choice));
    if (this.#ended) await this.#providerTools.checkRest();
    if (!this.#whole) await this.#outbox.drain(this.#asideTails.size > 0);
  }

  textOf(block: BlockId, choice = 0): string {
    return this.#choices.get(choice)?.blocks.get(block)?.shown ?? "";
  }

  cancel(): void {
    this.#outbox.clear();
    for (const choice of this.#choices.values()) choice.cancel();
  }

  #choice(index = 0): Choice {
    const known = this.#choices.get(index);
    if (known) return known;
    const choice = new Choice(this.#scope, this.#options.format ?? "text");
    this.#choices.set(index, choice);
    this.#repeats.addAnswer(choice.answer);
    return choice;
  }

  #inOrder(write: () => unknown): void {
    this.#outbox.add(async () => {
      await write();
      return true;
    });
  }

  async #takeContent(event: Exclude<ReplyEvent, EndEvent | FieldsEvent>, choice: Choice): Promise<unknown> {
    if (event.type === "open") return choice.unclosed.add(event.block);
    if (event.type === "close") return choice.unclosed.delete(event.block);
    if (this.#ended) throw misuse(`a reply cannot take an event of type "${event.type}" after its end`);
    if ("text" in event) return this.#takePiece(event, choice);
    await choice.endBefore("reasoning");
    await choice.endBefore("text");
    if (event.type === "call") return this.#takeCall(event, choice);
    if (event.type !== "result") return undefined;
    const verdict = await this.#providerTools.check(event);
    return this.#inOrder(() => event.write(verdict));
  }

  async #takePiece(event: PieceEvent, choice: Choice): Promise<void> {
    if (event.type === "reasoning" && event.signature) choice.signatures.set(event.block, event.signature);
    if (event.text === "") return this.#inOrder(() => event.write(""));
    const { block, reread } = await choice.push(event);
    const { passage, start } = block;
    // The text that is read again was already sent, so it is dropped.
    if (reread > 0) this.#outbox.addText(() => passage.take(start + reread).complete);
    const end = passage.length;
    let shown = "";
    const delivery: Delivery = async () => {
      const { text, complete } = passage.take(end);
      shown += text;
      block.shown += text;
      if (complete && event.type === "text")
        choice.answer.add(block, end - start - event.text.length, event.text, shown);
      if (complete && end - start === block.written.length) this.#repeats.addText(block);
      if (text || this.#whole) await event.write(text);
      return complete;
    };
    if (event.type !== "aside" || this.#whole) return this.#outbox.addText(delivery);
    this.#asideTails.set(block, delivery);
    this.#outbox.addText(async () => (await delivery()) || true);
  }

  #takeFields({ value, write, choice: index, block, partial, keep }: FieldsEvent): void {
    if (index !== undefined && !this.#ended) this.#choice(index);
    this.#cleaner.report(value, keep);
    this.#providerTools.noteFields(value, keep);
    this.#inOrder(async () => {
      const choice = this.#choices.get(index ?? 0);
      const cited = block === undefined ? choice?.answer : choice?.blocks.get(block);
      const known = this.#repeats.known(cited ?? new Answer());
      const keepLogprobs = this.#unchanged;
      const empty = (item: unknown) => this.#cleaner.clean(item, { partial: true });
      const passed = await this.#providerTools.withoutWithheld(value, keep, empty);
      await write(await this.#cleaner.clean(passed, { keep, partial, known, keepLogprobs }));
    });
  }

  async #takeCall(event: CallEvent, choice: Choice): Promise<void> {
    const write = (args: unknown) => {
      this.#repeats.addArguments(event.call.args, args);
      return event.write(args);
    };
    if (event.runBy === "provider") {
      this.#providerTools.noteCall(event);
      const args = await providerArguments(this.#scope, event);
      return this.#inOrder(() => write(args));
    }
    if (event.runBy === "answer") choice.answeredByCall = true;
    else choice.goesOn = true;
    this.#heldCalls.push(event);
    this.#outbox.add(() => !!this.#cleared);
    this.#inOrder(() => write(this.#cleared?.get(event)));
  }

  async #end({
    final,
    usage = this.#scope.context.usage,
    failed = false,
    trailing,
  }: EndEvent): Promise<void> {
    if (this.#ended) return;
    this.#ended = true;
    if (this.#choices.size === 0) this.#choice();
    for (const [index, choice] of this.#choices) {
      const added = await choice.end({ final, usage }, failed);
      if (added) this.#inOrder(() => this.#options.addText(added, index));
    }
    for (const tail of this.#asideTails.values()) this.#outbox.addAfterText(tail);
    this.#asideTails.clear();
    this.#providerTools.noteFields(trailing);
    await this.#providerTools.checkRest();
    // Last, so that nothing is spent on the calls of a reply that is then blocked.
    const scope = withContext(this.#scope, { usage });
    this.#cleared = await clearCalls(scope, this.#heldCalls, !!this.#options.stored);
    this.#unchanged =
      this.#whole &&
      ![...this.#choices.values()].some(({ changed }) => changed) &&
      this.#heldCalls.every(
        (event) => event.runBy !== "answer" || this.#cleared?.get(event) === event.call.args,
      );
    await this.#outbox.drain(false);
    for (const { signatures, blocks } of this.#choices.values()) {
      for (const [id, signature] of signatures) {
        const { written, shown = "" } = blocks.get(id) ?? {};
        if (written) await keepSignedReasoning(scope, { signature, shown }, written);
      }
    }
  }
}
