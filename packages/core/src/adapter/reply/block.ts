import { countWhile, type Side } from "./edits.js";
import type { Passage } from "./passage.js";

/** A text as the model wrote it and as it was released. */
export interface Shown {
  readonly written: string;
  readonly shown: string;
  /** Where an offset of the written text lies in the released one. */
  move(offset: number, side: Side): number;
}

/** One block's text, and where it starts in its passage. */
export class Block implements Shown {
  written = "";
  shown = "";
  latestPiece = "";
  start = 0;

  constructor(public passage: Passage) {}

  move(offset: number, side: Side): number {
    const inside = Math.min(offset, this.written.length);
    const from = this.start > 0 ? this.passage.move(this.start, "end") : 0;
    const to = this.passage.move(this.start + inside, side);
    if (offset <= 0 || from === undefined || to === undefined) return offset;
    return Math.max(0, to - from) + offset - inside;
  }
}

/** A point where a block starts or resumes in the answer: the written and shown lengths of both at that point. */
interface Stretch {
  readonly block: Block;
  readonly written: number;
  readonly shown: number;
  readonly blockWritten: number;
  readonly blockShown: number;
}

/** The answer's blocks, joined into one text, as far as they have been released. */
export class Answer implements Shown {
  written = "";
  shown = "";
  readonly #stretches: Stretch[] = [];

  /** Adds a piece that starts at `offset` in its block, and whose released text ends the block's so far. */
  add(block: Block, offset: number, written: string, shown: string): void {
    if (this.#stretches.at(-1)?.block !== block) {
      this.#stretches.push({
        block,
        written: this.written.length,
        shown: this.shown.length,
        blockWritten: offset,
        blockShown: block.shown.length - shown.length,
      });
    }
    this.written += written;
    this.shown += shown;
  }

  move(offset: number, side: Side): number {
    const begun = countWhile(this.#stretches, ({ written }) => written < offset + Number(side === "start"));
    const stretch = this.#stretches[begun - 1];
    if (!stretch) return offset;
    const { block, written, shown, blockWritten, blockShown } = stretch;
    return shown + block.move(blockWritten + offset - written, side) - blockShown;
  }
}
