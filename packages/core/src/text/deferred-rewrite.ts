import { failure } from "../contract/error.js";
import type { Finding } from "../contract/values.js";
import { replaceFindings } from "./findings.js";
import type { Steps } from "./pace.js";
import { type Replacer, replacementsOf } from "./replacements.js";
import type { Rewrite } from "./rewrites.js";
import type { Match } from "./text-options.js";
import type { Reading, Visitor } from "./walk.js";

/** A text with findings. */
interface Found {
  /** Which visit of the walk it was, counted from 1. */
  readonly visit: number;
  readonly text: string;
  readonly spans: readonly Finding[];
  /** The position of its first match among all of the check's. */
  readonly first: number;
}

const changed = () => failure("the value changed while it was being checked");

/**
 * Replaces findings in a second walk over a value. That is for `replaceAll`, which needs all of a check's matches
 * first, and for a guard that blocks unless every finding is in an earlier turn.
 */
export class DeferredRewrite implements Visitor {
  readonly #found: Found[] = [];
  readonly #matches: Match[] = [];
  #replacements: readonly string[] = [];
  #visited = 0;
  #rewritten = 0;

  add(visit: number, text: string, spans: readonly Finding[], matches: readonly Match[]): void {
    // Copied, because an array that has grown keeps spare room.
    this.#found.push({ visit, text, spans: spans.slice(), first: this.#matches.length });
    for (const match of matches) this.#matches.push(match);
  }

  /** Gets the replacements, before the second walk. */
  *prepare(replacer: Replacer, lengths: number[]): Steps<void> {
    this.#replacements = yield* replacementsOf(this.#matches, replacer, lengths);
  }

  visit(text: string): Reading<string> {
    const found = this.#found[this.#rewritten];
    if (++this.#visited !== found?.visit) return undefined;
    if (text !== found.text) throw changed();
    this.#rewritten++;
    return this.#rewrite(found);
  }

  *#rewrite({ text, spans, first }: Found): Steps<Rewrite<string>> {
    return { value: yield* replaceFindings(text, spans, this.#replacements, first) };
  }

  /** Throws unless the second walk met every text that has findings. */
  finish(): void {
    if (this.#rewritten < this.#found.length) throw changed();
  }
}
