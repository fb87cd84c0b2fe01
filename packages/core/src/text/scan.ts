import type { Finding, Message, Path } from "../contract/values.js";
import { DeferredRewrite } from "./deferred-rewrite.js";
import { FINDINGS_IN_STEP, mergeFindings, mergeInSteps, Tally } from "./findings.js";
import { tooManyFindings } from "./limits.js";
import { LONG_TEXT, STEP_LENGTH, type Steps, shouldYield } from "./pace.js";
import type { Place } from "./place.js";
import { type Replacer, replacementOf } from "./replacements.js";
import type { Rewrite } from "./rewrites.js";
import { TextBuilder } from "./text-builder.js";
import type { Find, FindInSteps, Match } from "./text-options.js";
import type { Locate, Reading, Visitor } from "./walk.js";

/** How a scan finds in one text. */
export interface Finder {
  readonly find: Find;
  /** For a long text. */
  readonly findInSteps: FindInSteps | undefined;
  /** What `findAll` has found in the same text. */
  readonly foundAhead?: (text: string) => readonly Finding[];
}

/** A path of this many levels takes as much memory as a finding, so it counts as one. */
const LEVELS_PER_FINDING = 32;

/** One text guard's walk over one value, which collects the findings and replaces them. */
export class Scan implements Visitor {
  readonly findings: Finding[] = [];
  readonly replacementLengths: number[] = [];
  readonly tally = new Tally();
  /** Given once there is a finding, unless findings are replaced at once. */
  deferred: DeferredRewrite | undefined;
  readonly #finder: Finder;
  readonly #replacer: Replacer;
  readonly #replacesAtOnce: boolean;
  readonly #messages: readonly Message[] | undefined;
  readonly #limit: number;
  #room: number;
  #visited = 0;

  constructor(finder: Finder, replacer: Replacer, replacesAtOnce: boolean, messages?: readonly Message[]) {
    this.#finder = finder;
    this.#replacer = replacer;
    this.#replacesAtOnce = replacesAtOnce;
    this.#messages = messages;
    this.#limit = this.#room = replacer.context?.limits?.maxFindings ?? Infinity;
  }

  visit(text: string, place: Place, path: Path, locate?: Locate): Reading<string> {
    this.#visited++;
    const { find, findInSteps } = this.#finder;
    if (findInSteps && text.length > LONG_TEXT) {
      return this.#readLong(findInSteps(text, place, this.#room), text, place, path, locate);
    }
    return this.#read(find(text, place), text, place, path, locate);
  }

  *#readLong(finding: Steps<readonly Finding[]>, text: string, place: Place, path: Path, locate?: Locate) {
    const found = yield* finding;
    // The finder may have stopped early, so these cannot be merged down to fit.
    if (found.length > this.#room) throw tooManyFindings(this.#limit);
    const reading = this.#read(found, text, place, path, locate);
    return reading && (yield* reading);
  }

  #read(found: readonly Finding[], text: string, place: Place, path: Path, locate?: Locate): Reading<string> {
    const all = this.#finder.foundAhead ? found.concat(this.#finder.foundAhead(text)) : found;
    return all.length > 0 ? this.#keep(all, text, place, path, locate) : undefined;
  }

  *#keep(
    found: readonly Finding[],
    text: string,
    place: Place,
    walked: Path,
    locate?: Locate,
  ): Steps<Rewrite<string>> {
    const spans = found.length > FINDINGS_IN_STEP ? yield* mergeInSteps(found) : mergeFindings(found);
    if (spans.length === 0) return undefined;
    this.#room -= spans.length + Math.floor(walked.length / LEVELS_PER_FINDING);
    if (this.#room < 0) throw tooManyFindings(this.#limit);
    const matches: Match[] = [];
    const path = walked.length > 0 ? walked.slice() : undefined;
    const role = this.#messages?.[walked[0] as number]?.role;
    const rewritten = this.#replacesAtOnce ? new TextBuilder() : undefined;
    let located = 0;
    let copied = 0;
    for (let at = 0; at < spans.length; at++) {
      const span = spans[at] as Finding;
      // Locating reads every character up to the offset.
      for (; locate && located + STEP_LENGTH < span.start; located += STEP_LENGTH) yield locate(located);
      const { type } = span;
      const start = locate ? locate(span.start) : span.start;
      const end = locate ? locate(span.end) : span.end;
      located = span.end;
      // Object literals, because spreading here took longer than the search itself.
      this.findings.push(path ? { type, start, end, path } : { type, start, end });
      this.tally.add(type);
      const match = { type, start, end, path, value: text.slice(span.start, span.end), role };
      if (rewritten) {
        const replacement = replacementOf(match, this.#replacer);
        this.replacementLengths.push(replacement.length);
        rewritten.add(text.slice(copied, span.start) + replacement);
        copied = span.end;
      } else matches.push(match);
      if (shouldYield()) yield;
    }
    if (rewritten) return { value: rewritten.text + text.slice(copied) };
    this.deferred ??= new DeferredRewrite();
    this.deferred.add(this.#visited, text, spans, matches);
    // The walker keeps a key out of paths only if it is rewritten.
    return place.kind === "key" ? { value: text } : undefined;
  }
}
