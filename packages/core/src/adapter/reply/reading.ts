import type { Blocked } from "../../contract/result.js";
import type { Run } from "../../runner/run.js";
import type { Step } from "../../runner/steps.js";
import { StreamLink } from "../../runner/stream-link.js";
import { diff, type Edit } from "./edits.js";

interface Replaced {
  readonly start: number;
  readonly end: number;
  readonly length: number;
}

/** One guard's stream over a stretch of text, with its output restated as edits of that text. */
export class Reading {
  readonly link: StreamLink;
  /** The guard has dealt with the text up to this offset. */
  settled: number;
  #unsettled = "";
  readonly #replaced: Replaced[] = [];

  /** `origin` is the offset at which the stretch begins. */
  constructor(run: Run, step: Step, origin: number) {
    this.settled = origin;
    this.link = new StreamLink(run, step, (findings, lengths) => {
      for (const [at, { start, end }] of findings.entries()) {
        const length = lengths?.[at];
        if (length !== undefined) this.#replaced.push({ start: origin + start, end: origin + end, length });
      }
    });
  }

  async feed(chunk: string, last: boolean): Promise<Edit[] | Blocked> {
    this.#unsettled += chunk;
    const output = await this.link.feed(chunk, last);
    if (typeof output !== "string") return output;
    const edits: Edit[] = [];
    const rest = this.#explain(output, edits);
    const ended = last || this.link.stopped;
    if (!rest && !ended) return edits;
    const length = ended ? this.#unsettled.length : this.#lengthBehind(rest);
    const before = this.#unsettled.slice(0, length);
    const guessed = before === rest ? [] : diff(before, rest, this.settled);
    this.#settle(before.length);
    return edits.concat(guessed);
  }

  /** Matches the output against the replacements that the guard reported, and returns the part that they do not explain. */
  #explain(output: string, edits: Edit[]): string {
    let rest = output;
    for (const { start, end, length } of this.#replaced.splice(0)) {
      const gap = start - this.settled;
      const fits = gap >= 0 && start <= end && end - this.settled <= this.#unsettled.length;
      if (!fits || !(gap + length <= rest.length) || !rest.startsWith(this.#unsettled.slice(0, gap))) break;
      edits.push({ start, end, text: rest.slice(gap, gap + length) });
      rest = rest.slice(gap + length);
      this.#settle(end - this.settled);
    }
    return rest;
  }

  /** How much of the text the guard has used to write this output. */
  #lengthBehind(output: string): number {
    const { held } = this.link;
    return held === undefined ? output.length : Math.max(0, this.#unsettled.length - held.length);
  }

  #settle(length: number): void {
    this.#unsettled = this.#unsettled.slice(length);
    this.settled += length;
  }
}
