import { block, transform } from "../../contract/decision.js";
import type { Blocked } from "../../contract/result.js";
import type { Link } from "../../runner/open-stream.js";
import { Run } from "../../runner/run.js";
import type { Step } from "../../runner/steps.js";
import { type Edit, OffsetMap, type Side } from "./edits.js";
import { Reading } from "./reading.js";

type Found = Edit & { readonly alone?: boolean };

/** Sorts matches by start, then longest first. In a tie, the match found in the joined text comes first. */
const inOrder = (a: Found, b: Found): number =>
  a.start - b.start || (a.guessed || b.guessed ? 0 : b.end - a.end) || Number(!!a.alone) - Number(!!b.alone);

/**
 * One guard's place in a stream of blocks. The guard reads the blocks joined, to find a match that spans
 * two. A guard that can stream also reads each alone, since the next block's first word can hide a match.
 */
export class BlockLink implements Link {
  readonly #run: Run;
  readonly #step: Step;
  /** Where the boundary of this number lies in the guard's text, once the guards before it have settled that. */
  readonly #boundary: (index: number) => number | undefined;
  readonly #joined: Reading;
  /** Undefined in the first block, which is read alone only if a second follows. */
  #alone: Reading | undefined;
  #firstBlock = "";
  #boundaries = 0;
  #taken = 0;
  /** The text from `#settled` on, and the edits of either reading that are still to be made in it. */
  #waiting = "";
  #edits: Found[] = [];
  #settled = 0;
  #given = 0;
  #ended = false;
  #foundAlone = 0;
  readonly #offsets = new OffsetMap();

  constructor(run: Run, step: Step, boundary: (index: number) => number | undefined) {
    this.#run = run;
    this.#step = step;
    this.#boundary = boundary;
    this.#joined = new Reading(run, step, 0);
  }

  get stopped(): boolean {
    return this.#joined.link.stopped;
  }

  get mayBlock(): boolean {
    return this.#joined.link.mayBlock;
  }

  /** Maps an offset in the guard's input to its output. Undefined until the guard has settled that text. */
  move(offset: number, side: Side): number | undefined {
    if (offset > this.#settled && !this.#ended) return undefined;
    return Math.min(this.#offsets.move(offset, side), this.#given);
  }

  async feed(chunk: string, last: boolean): Promise<string | Blocked> {
    if (this.#ended) return "";
    const edits = await this.#joined.feed(chunk, last);
    if (!Array.isArray(edits)) return edits;
    for (const edit of edits) this.#edits.push(edit);
    const ends = last || this.stopped;
    const { checks, guard, shadow, reveals } = this.#step;
    const readsAlone = checks.stream && !guard.finalOnly && !shadow && !reveals;
    const blocked = readsAlone ? await this.#readBlocks(chunk, ends) : undefined;
    this.#taken += chunk.length;
    this.#waiting += chunk;
    this.#ended = ends;
    return blocked ?? this.#release(Math.min(this.#joined.settled, this.#alone?.settled ?? Infinity));
  }

  finish(): void {
    this.#ended = true;
    this.#joined.link.finish();
    if (this.#foundAlone === 0) return;
    const reason = `found ${this.#foundAlone} at the edge of a block`;
    this.#run.record(this.#step.name, transform("", { reason }), 0);
    this.#foundAlone = 0;
  }

  async #readBlocks(chunk: string, last: boolean): Promise<Blocked | undefined> {
    let from = 0;
    for (;;) {
      const to = Math.max(from, (this.#boundary(this.#boundaries) ?? Infinity) - this.#taken);
      if (to > chunk.length) break;
      const text = this.#firstBlock + chunk.slice(from, to);
      const blocked = await this.#readAlone(this.#alone ?? this.#quietReading(0), text, true);
      if (blocked) return blocked;
      this.#alone = this.#quietReading(this.#taken + to);
      this.#firstBlock = "";
      this.#boundaries++;
      from = to;
    }
    if (this.#alone) return this.#readAlone(this.#alone, chunk.slice(from), last);
    this.#firstBlock += chunk;
    return undefined;
  }

  /** A reading whose trace is dropped, because the joined reading already counts most of its matches. */
  #quietReading(origin: number): Reading {
    const { setup, stage, context } = this.#run;
    return new Reading(new Run({ ...setup, onTrace: undefined }, stage, context), this.#step, origin);
  }

  async #readAlone(reading: Reading, text: string, last: boolean): Promise<Blocked | undefined> {
    const edits = await reading.feed(text, last);
    if (Array.isArray(edits)) {
      // Only matches count. Any other change, such as a closing line, is made once, to the joined text.
      for (const edit of edits) if (!edit.guessed) this.#edits.push({ ...edit, alone: true });
      return undefined;
    }
    const { guard, code, reason } = edits;
    this.#run.record(guard, code === "failure" ? { action: "error", reason } : block(reason), 0);
    return { ...edits, trace: this.#run.trace };
  }

  /** Applies the edits in the text that both readings have settled. If two overlap, each replaces its own part. */
  #release(limit: number): string {
    if (limit <= this.#settled && this.#alone && !this.#ended) return "";
    const edits = this.#edits.sort(inOrder);
    let [output, made] = ["", 0];
    for (const edit of edits) {
      if (edit.end > limit) break;
      made++;
      if (edit.end <= this.#settled && edit.start < this.#settled) continue;
      output += this.#advance(edit.start) + edit.text;
      this.#offsets.add({ ...edit, start: this.#settled });
      this.#advance(edit.end);
      if (edit.alone) this.#foundAlone++;
    }
    this.#edits = edits.slice(made);
    output += this.#advance(Math.min(limit, this.#edits[0]?.start ?? limit));
    this.#given += output.length;
    return output;
  }

  /** Gives the text up to an offset, and moves past it. */
  #advance(offset: number): string {
    if (offset <= this.#settled) return "";
    const text = this.#waiting.slice(0, offset - this.#settled);
    this.#waiting = this.#waiting.slice(text.length);
    this.#settled = offset;
    return text;
  }
}
