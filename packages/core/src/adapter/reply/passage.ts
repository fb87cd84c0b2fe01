import type { Context } from "../../contract/context.js";
import type { LinkOptions, OpenStream } from "../../runner/open-stream.js";
import type { Scope } from "../scope.js";
import { BlockLink } from "./block-link.js";
import type { Side } from "./edits.js";

export type Ending = Pick<Context, "final" | "usage">;

/** Blocks that a reader sees as one text, on their way through the guards. */
export abstract class Passage {
  ended = false;
  /** The offsets at which the second and later blocks start. */
  protected readonly boundaries: number[] = [];
  protected written = "";
  protected released = "";
  #taken = 0;

  /** How much the model has written. */
  get length(): number {
    return this.written.length;
  }

  async push(text: string, startsBlock: boolean): Promise<void> {
    if (startsBlock && this.length > 0) this.boundaries.push(this.length);
    this.written += text;
    await this.read(text);
  }

  /** Whether guards have changed the text. Valid only after `end`, and before the text is taken. */
  get changed(): boolean {
    return this.released !== this.written;
  }

  async end(ending: Ending): Promise<void> {
    await this.finish(ending);
    this.ended = true;
  }

  /**
   * Takes what has been released for the text up to an offset. It is `complete` if no more can come, which
   * for the last text is only at the end, where a guard may add to it.
   */
  take(offset: number): { text: string; complete: boolean } {
    const to = offset < this.length ? this.move(offset, "end") : undefined;
    const text = this.released.slice(0, to === undefined ? undefined : Math.max(0, to - this.#taken));
    this.released = this.released.slice(text.length);
    this.#taken += text.length;
    return { text, complete: to !== undefined || this.ended };
  }

  /** Maps an offset in the written text to the released one. Undefined until guards have settled that text. */
  abstract move(offset: number, side: Side): number | undefined;
  abstract cancel(): void;
  protected abstract read(text: string): Promise<void>;
  protected abstract finish(ending: Ending): Promise<void>;
}

/** Releases text as soon as the guards have settled it. */
export class ProsePassage extends Passage {
  readonly #context: Context;
  readonly #links: BlockLink[] = [];
  readonly #stream: OpenStream;

  constructor({ runner, context }: Scope) {
    super();
    this.#context = { ...context };
    const options: LinkOptions = {
      makeLink: (run, step) => {
        const before = [...this.#links];
        const link = new BlockLink(run, step, (index) => through(before, this.boundaries[index], "end"));
        this.#links.push(link);
        return link;
      },
    };
    this.#stream = runner.openStream(this.#context, options);
  }

  move(offset: number, side: Side): number | undefined {
    return through(this.#links, offset, side);
  }

  cancel(): void {
    this.#stream.cancel();
  }

  protected async read(text: string): Promise<void> {
    this.released += await this.#stream.push(text);
  }

  protected async finish(ending: Ending): Promise<void> {
    Object.assign(this.#context, ending);
    this.released += await this.#stream.end();
  }
}

const through = (links: readonly BlockLink[], offset: number | undefined, side: Side) =>
  links.reduce((at, link) => (at === undefined ? at : link.move(at, side)), offset);
