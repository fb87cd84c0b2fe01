// Input and tool results are read in two passes. The first finds the values and the tokens. The second replaces the
// values, also where one stands without the cue that identified it. It reuses the first one's findings.
import {
  type FindAll,
  type Finding,
  failure,
  type Guard,
  type GuardContext,
  type Place,
  textGuard,
} from "@baluster/core";
import { pace, type Steps, shouldYield } from "@baluster/core/toolkit";
import type { Search } from "../search/search.js";
import { KnownValues } from "./known-values.js";
import { type FindMentions, type Mention, mentionsInSteps } from "./mentions.js";
import type { Token, TokenTypes } from "./syntax.js";

/** Runs a guard on the value that is being checked. */
export type Ask<T = unknown> = (guard: Guard, context: GuardContext) => T | PromiseLike<T>;

/** A higher number in a name, as in `person_20240131`, is a date or an id, and should not move the counter. */
const HIGHEST_IN_NAME = 999;
/** Bounds memory. Texts past this number are searched again in the second pass. */
const MOST_REMEMBERED = 100_000;

const areSame = (a: readonly Finding[], b: readonly Finding[]): boolean =>
  a.length === b.length &&
  a.every(({ type, start, end }, at) => type === b[at]?.type && start === b[at].start && end === b[at].end);

/** The first pass over one value. */
export class Survey {
  /** The tokens that the value mentions, by their text. */
  readonly tokens = new Map<string, Token>();
  readonly known = new KnownValues();
  /** By text. Undefined for a text that has different findings in different places. */
  readonly #findings = new Map<string, readonly Finding[] | undefined>();

  constructor(
    private readonly search: Search,
    private readonly types: TokenTypes,
    private readonly findMentions: FindMentions,
    private readonly context: GuardContext,
  ) {}

  /** Reads every text, whatever its message's role. */
  async read(ask: Ask, revealed: ReadonlyMap<string, string>): Promise<void> {
    await pace(this.known.addAll(revealed), this.context);
    const reader = textGuard({
      name: "pii",
      dates: this.search.dates,
      find: (text, place) => {
        const found = this.search.find(text, place);
        this.#remember(text, found);
        for (const finding of found) this.#addValue(text, finding);
        for (const mention of this.findMentions(text)) this.#addTokens(mention);
        return [];
      },
      findInSteps: (text, place, most) => this.#readLong(text, place, most),
    });
    const { roles: _, ...everyRole } = this.context;
    await ask(reader, everyRole);
  }

  /** The search for the second pass. Undefined if there is nothing to find. */
  async secondSearch(ask: Ask): Promise<Search | undefined> {
    const findAll = this.search.findAll && (await this.#askOnce(this.search.findAll, ask));
    if (this.known.size === 0) return undefined;
    return {
      ...this.search,
      findAll,
      find: (text, place) =>
        (this.#findings.get(text) ?? this.search.find(text, place)).concat(this.known.find(text)),
      findInSteps: (text, place, most) => this.#findLong(text, place, most),
    };
  }

  *#readLong(text: string, place: Place, most: number): Steps<readonly Finding[]> {
    const found = yield* this.search.findInSteps(text, place, most);
    // Handing these back has the text guard refuse the value, and name the limit.
    if (found.length > most) return found;
    this.#remember(text, found);
    for (const finding of found) {
      this.#addValue(text, finding);
      if (shouldYield()) yield;
    }
    yield* mentionsInSteps(this.findMentions, text, (mention) => this.#addTokens(mention));
    return [];
  }

  *#findLong(text: string, place: Place, most: number): Steps<readonly Finding[]> {
    const found = this.#findings.get(text) ?? (yield* this.search.findInSteps(text, place, most));
    return yield* this.known.addTo(found, text, most);
  }

  #remember(text: string, found: readonly Finding[]): void {
    if (!this.#findings.has(text)) {
      if (this.#findings.size < MOST_REMEMBERED) this.#findings.set(text, found);
      return;
    }
    const earlier = this.#findings.get(text);
    if (earlier && !areSame(earlier, found)) this.#findings.set(text, undefined);
  }

  #addValue(text: string, { type, start, end }: Finding): void {
    this.known.add(text.slice(start, end), type);
  }

  /** An altered token counts too, so that `person_1`, in code that the model reads, never comes to stand for a value. */
  #addTokens({ tokens, written }: Mention): void {
    for (const token of tokens) {
      const isReserved = token.number <= HIGHEST_IN_NAME && this.types.named.includes(token.type);
      if (isReserved || token.text === written) this.tokens.set(token.text, token);
    }
  }

  /** Has `findAll` read the value once, and gives a `findAll` that repeats its answers at no cost. */
  async #askOnce(findAll: FindAll, ask: Ask): Promise<FindAll> {
    const answers = new Map<string, Finding[]>();
    const listen: FindAll = async (texts, context) => {
      const lists = await findAll(texts, context);
      return texts.map(({ text }, at) => {
        const found = lists[at] ?? [];
        for (const finding of found) this.#addValue(text, finding);
        // The same text may stand in many places, and be judged differently in each.
        const spans = new Map(
          [...(answers.get(text) ?? []), ...found].map((each) => [`${each.start}-${each.end}`, each]),
        );
        answers.set(text, [...spans.values()]);
        return [];
      });
    };
    await ask(textGuard({ name: "pii", findAll: listen, dates: this.search.dates }), this.context);
    return (texts) =>
      texts.map(({ text }) => {
        const found = answers.get(text);
        if (!found) throw failure("the value changed while it was being checked");
        return found;
      });
  }
}
