import { checkReply, type ReplyFormat } from "../replies.js";
import { type Scope, withContext } from "../scope.js";
import { Answer, Block } from "./block.js";
import type { AsideEvent, BlockId, ReasoningEvent, TextEvent } from "./events.js";
import { JsonPassage } from "./json-passage.js";
import { type Ending, type Passage, ProsePassage } from "./passage.js";

export type PieceEvent = TextEvent | ReasoningEvent | AsideEvent;

const LONGEST_TOKEN = 8;

/** Whether two chunks of an unknown field may each be a whole value. Fragments are not read alone, which would raise false alarms. */
const mayBeTwoValues = (one: string, next: string): boolean =>
  (one === next && one.length > 2) || Math.max(one.length, next.length) > LONGEST_TOKEN;

/** How much of the answer may pass before reasoning that broke off is taken to have ended. */
const LONGEST_INTERRUPTION = 64;

const ENDS_SENTENCE = /(\s\p{L}+[.!?]|[.!?]\s|[。！？\n])$/u;

interface OpenPassage {
  readonly type: PieceEvent["type"];
  /** It is read apart from other blocks, and stays open until the reply ends. */
  readonly apart: boolean;
  latest: BlockId;
}

/** The texts of one of a reply's alternatives. It decides which blocks are read together, and when they end. */
export class Choice {
  readonly blocks = new Map<BlockId, Block>();
  readonly answer = new Answer();
  readonly signatures = new Map<BlockId, string>();
  /** The blocks that the adapter has said are open. */
  readonly unclosed = new Set<BlockId>();
  /** It holds a call whose result the model will get, so its text is not final. */
  goesOn = false;
  /** A call carries its answer. */
  answeredByCall = false;
  readonly #scope: Scope;
  readonly #format: ReplyFormat;
  readonly #open = new Map<Passage, OpenPassage>();
  #written = "";
  #reasoningEnd = " ";
  /** While the latest reasoning stands in mid-sentence, the length of the answer at which it broke off. */
  #brokeOffAt: number | undefined;

  constructor(scope: Scope, format: ReplyFormat) {
    this.#scope = scope;
    this.#format = format;
  }

  /** Whether guards have changed any text. Valid only after `end`, and before any text is taken. */
  get changed(): boolean {
    return [...new Set([...this.blocks.values()].map(({ passage }) => passage))].some(
      ({ changed }) => changed,
    );
  }

  /** Gives the event's block. If the block was thought to have ended, `reread` is how much of it is read again. */
  async push(event: PieceEvent): Promise<{ block: Block; reread: number }> {
    if (event.type === "text" && !this.#mayResume()) await this.endBefore("reasoning");
    const known = this.blocks.get(event.block);
    const continues = !!known && this.#open.get(known.passage)?.latest === event.block;
    const passage = continues ? known.passage : this.#passageFor(event, !!known);
    const block = known ?? new Block(passage);
    this.blocks.set(event.block, block);
    // Read the block's earlier text again, because a match may have started in it.
    const again = continues ? "" : block.written;
    if (!continues) Object.assign(block, { passage, start: passage.length });
    block.written += event.text;
    if (event.type === "text") this.#written += event.text;
    if (event.type === "reasoning") {
      this.#reasoningEnd = (this.#reasoningEnd + event.text).slice(-40);
      this.#brokeOffAt = ENDS_SENTENCE.test(this.#reasoningEnd) ? undefined : this.#written.length;
    }
    const standsAlone = event.type === "aside" && mayBeTwoValues(block.latestPiece, event.text);
    block.latestPiece = event.text;
    await passage.push(again + event.text, !continues || standsAlone);
    return { block, reread: again.length };
  }

  /** Ends the passages of a kind, since something else has begun. */
  async endBefore(kind: "text" | "reasoning"): Promise<void> {
    for (const [passage, { type, apart, latest }] of this.#open) {
      if (type !== kind || apart || this.unclosed.has(latest)) continue;
      await passage.end({ final: false, usage: this.#scope.context.usage });
      this.#open.delete(passage);
    }
  }

  /** Ends every passage. Gives the text that a guard wrote in place of an empty answer, if one did. */
  async end({ final, usage }: Ending, failed: boolean): Promise<string> {
    const isFinal = final !== false && !this.goesOn && !this.answeredByCall;
    const answered = [...this.#open.values()].some(({ type }) => type === "text");
    for (const [passage, { type }] of this.#open)
      await passage.end({ final: isFinal && type === "text", usage });
    this.#open.clear();
    if (answered || !isFinal || failed) return "";
    // No text has been checked as final, and even an empty reply may lack what a guard requires.
    const written = this.#written;
    const checked = await checkReply(withContext(this.#scope, { final: true, usage }), written, this.#format);
    return written ? "" : checked;
  }

  cancel(): void {
    for (const passage of this.#open.keys()) passage.cancel();
  }

  /** Some servers mix the end of the reasoning with the answer's start. Ending it then would release half a match. */
  #mayResume(): boolean {
    if (this.#brokeOffAt === undefined || this.signatures.size > 0) return false;
    return this.#written.length - this.#brokeOffAt < LONGEST_INTERRUPTION;
  }

  #passageFor(event: PieceEvent, resumes: boolean): Passage {
    const { type, block } = event;
    const isProse = type !== "text" || !!event.prose;
    const apart = resumes || type === "aside" || (type === "text" && isProse);
    for (const [passage, open] of apart ? [] : this.#open) {
      if (open.type !== type || open.apart || this.unclosed.has(open.latest)) continue;
      open.latest = block;
      return passage;
    }
    const scope = type === "text" ? this.#scope : withContext(this.#scope, { final: false });
    const passage = this.#format === "json" && !isProse ? new JsonPassage(scope) : new ProsePassage(scope);
    this.#open.set(passage, { type, apart, latest: block });
    return passage;
  }
}
