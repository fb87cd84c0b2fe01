import type { GuardContext } from "../contract/context.js";
import { block, transform } from "../contract/decision.js";
import { invalid } from "../contract/error.js";
import type { GuardStream, StreamStep } from "../contract/guard.js";
import { type Finding, isPromise } from "../contract/values.js";
import { isSpanWithin, mergeInSteps, replaceFindings, Tally } from "./findings.js";
import { tooManyFindings } from "./limits.js";
import { pieceEnd } from "./long-text.js";
import { mapInSteps, paceIfRun, type Steps } from "./pace.js";
import { type Replacer, replacementsOf } from "./replacements.js";
import { splitsPair } from "./segments.js";
import { cutBetween, type Progress, type StreamFinder } from "./stream-finder.js";

/** Past this many findings in wait, they are merged again only when there are a quarter more. */
const FEW_FINDINGS = 256;

/** Holds a stream's text until every finder has settled it. */
class Holdback {
  held = "";
  readonly #finders: readonly StreamFinder[];
  readonly #maxFindings: number;
  readonly #replace: Replacer | undefined;
  readonly #tally = new Tally();
  /** A list for each finder, so that ties between types fall as they do in the whole text. */
  #waiting: Finding[][];
  #waitingCount = 0;
  #mergeAt = 0;
  #released = 0;

  constructor(finders: readonly StreamFinder[], maxFindings: number, replace: Replacer | undefined) {
    this.#finders = finders;
    this.#maxFindings = maxFindings;
    this.#replace = replace;
    this.#waiting = finders.map(() => []);
  }

  /** Has the finders read a chunk, a long one in pieces, and gives what can be released. */
  *take(chunk: string, last: boolean): Steps<StreamStep> {
    this.held += chunk;
    const taken = this.#released + this.held.length;
    let cut = taken;
    let from = 0;
    do {
      if (from > 0) yield;
      const piece = chunk.slice(from, pieceEnd(chunk, from));
      from += piece.length;
      cut = taken;
      for (let at = 0; at < this.#finders.length; at++) {
        const made = (this.#finders[at] as StreamFinder)(piece, last);
        cut = Math.min(cut, this.#note(isPromise(made) ? ((yield made) as Progress) : made, at, taken));
      }
    } while (from < chunk.length);
    if (last) cut = taken;
    if (cut <= this.#released || (!last && this.#waitingCount < this.#mergeAt)) return "";
    cut -= Number(splitsPair(this.held, cut - this.#released));
    return this.#waitingCount > 0 ? yield* this.#releaseWithFindings(cut) : this.#advance(cut);
  }

  /** Keeps one finder's findings, and gives the offset that it has settled. */
  #note(made: Progress, finder: number, taken: number): number {
    const fits = (finding: Finding) => isSpanWithin(finding, this.#released, taken);
    if (!Number.isInteger(made?.settled) || !Array.isArray(made.findings) || !made.findings.every(fits)) {
      throw invalid("a stream's finder must return { findings, settled }, within the text that is held");
    }
    this.#waitingCount += made.findings.length;
    if (this.#waitingCount > this.#maxFindings) throw tooManyFindings(this.#maxFindings);
    for (const finding of made.findings) this.#waiting[finder]?.push(finding);
    return made.settled;
  }

  /** Moves on to an offset, and gives the text up to it. */
  #advance(cut: number): string {
    const text = this.held.slice(0, cut - this.#released);
    this.held = this.held.slice(text.length);
    this.#released = cut;
    if (this.#waitingCount === 0) return text;
    this.#waiting = this.#waiting.map((findings) => findings.filter(({ start }) => start >= cut));
    this.#waitingCount = this.#waiting.reduce((sum, { length }) => sum + length, 0);
    this.#mergeAt = this.#waitingCount > FEW_FINDINGS ? this.#waitingCount * 1.25 : 0;
    return text;
  }

  *#releaseWithFindings(settled: number): Steps<StreamStep> {
    const merged = yield* mergeInSteps(([] as Finding[]).concat(...this.#waiting));
    const cut = cutBetween(merged, settled);
    const findings = merged.slice(0, merged.findLastIndex(({ end }) => end <= cut) + 1);
    if (findings.length === 0) return this.#advance(cut);
    const origin = this.#released;
    const text = this.held.slice(0, cut - origin);
    const matches = yield* mapInSteps(findings, ({ type, start, end }) => {
      this.#tally.add(type);
      return { type, start, end, value: text.slice(start - origin, end - origin) };
    });
    const { reason, meta } = this.#tally.evidence();
    if (!this.#replace) return block(reason, { findings, meta });
    const replacementLengths: number[] = [];
    const replacements = yield* replacementsOf(matches, this.#replace, replacementLengths);
    const value = yield* replaceFindings(text, findings, replacements, 0, origin);
    // Last, so that the text is still held if a timeout ends these steps early.
    this.#advance(cut);
    return transform(value, { findings, reason, meta, replacementLengths });
  }
}

/** Releases the text that every finder has settled. Blocks on a finding when `replace` is not given. */
export function textStream(
  finders: readonly StreamFinder[],
  context: GuardContext,
  replace?: Replacer,
): GuardStream {
  const holdback = new Holdback(finders, context?.limits?.maxFindings ?? Infinity, replace);
  return {
    neverBlocks: !!replace,
    held: () => holdback.held,
    push: (chunk) => paceIfRun(holdback.take(chunk, false), context),
    end: () => paceIfRun(holdback.take("", true), context),
  };
}
