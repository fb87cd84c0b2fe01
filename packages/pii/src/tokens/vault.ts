import { failure, type GuardContext } from "@baluster/core";
import { type Counter, type Entry, Records, type Revealed } from "./records.js";
import { type Token, tokenText } from "./syntax.js";

export type Sighting = Pick<Entry, "type" | "value" | "own">;

/** Counters hold no personal data, and outlive their tokens so that no number is given out twice. */
const COUNTER_OUTLIVES_MS = 30 * 24 * 60 * 60 * 1000;
/** Counting never gets this far, and a typed token must not push a counter past what a token can hold. */
const HIGHEST_RESERVED = 1e12;
const MOST_ATTEMPTS = 100;

/** The tokens of every conversation. Each use reads only the records of the values that it meets. */
export class Vault {
  readonly #ttlMs: number;
  readonly #retries = new Map<string, Promise<unknown>>();

  constructor(ttlMs: number) {
    this.#ttlMs = ttlMs;
  }

  /** Each value's token: the one that it has, or the next of its type. */
  issue(context: GuardContext, sightings: readonly Sighting[], save: boolean): Promise<string[]> {
    const distinct = new Map<string, Sighting>();
    for (const each of sightings) if (!distinct.get(each.value)?.own) distinct.set(each.value, each);
    const values = [...distinct.values()];
    return this.#update(context, save, async (records) => {
      const keys = await Promise.all(values.map(({ value }) => records.valueKey(value)));
      await records.load([...keys, ...values.map(({ type }) => records.counterKey(type))]);
      const known = keys.map((key) => records.get<Entry>(key));
      const changed: Entry[] = [];
      const tokens = new Map<string, string>();
      for (const [at, { type, value, own }] of values.entries()) {
        const entry = known[at];
        const token =
          entry?.token ??
          tokenText(
            type,
            this.#count(records, type, (last) => last + 1),
          );
        tokens.set(value, token);
        if (entry && !this.#isDue(entry) && (entry.own || !own)) continue;
        changed.push({ token, type, value, expiresAt: 0, ...entry, own: own || !!entry?.own });
      }
      await this.#keep(records, changed);
      return sightings.map(({ value }) => tokens.get(value) as string);
    });
  }

  /** Keeps alive the tokens that a text holds. One that is unknown, typed or expired, is never given out. */
  notice(context: GuardContext, tokens: readonly Token[]): Promise<void> {
    const distinct = [...new Map(tokens.map((token) => [token.text, token])).values()];
    return this.#update(context, true, async (records) => {
      await records.load(
        distinct.flatMap(({ text, type }) => [records.tokenKey(text), records.counterKey(type)]),
      );
      const due: Entry[] = [];
      for (const { text, type, number } of distinct) {
        const entry = records.get<Entry>(records.tokenKey(text));
        const last = records.get<Counter>(records.counterKey(type))?.last ?? 0;
        if (entry && this.#isDue(entry)) due.push(entry);
        if (number > last && number <= HIGHEST_RESERVED) this.#count(records, type, () => number);
      }
      await this.#keep(records, due);
    });
  }

  /** The entries, by token, of those tokens that are known and may be shown. Notes them as revealed. */
  reveal(
    context: GuardContext,
    tokens: readonly Token[],
    mayShow: (entry: Entry) => boolean = () => true,
  ): Promise<Map<string, Entry>> {
    return this.#update(context, !context.dryRun, async (records) => {
      const keys = tokens.map(({ text }) => records.tokenKey(text));
      await records.load([...keys, records.revealedKey()]);
      const entries = keys.flatMap((key) => records.get<Entry>(key) ?? []).filter(mayShow);
      this.#keepRevealed(records, entries);
      return new Map(entries.map((entry) => [entry.token, entry]));
    });
  }

  /** The entries that have been revealed, and have not expired. */
  async revealed(context: GuardContext): Promise<Entry[]> {
    const records = new Records(context);
    await records.load([records.revealedKey()]);
    const keys = records.get<Revealed>(records.revealedKey())?.tokens.map(records.tokenKey) ?? [];
    await records.load(keys);
    return keys.flatMap((key) => records.get<Entry>(key) ?? []);
  }

  /** Adds to the list of revealed tokens. With `renew`, a list that has not changed is written too. */
  #keepRevealed(records: Records, added: readonly Entry[], renew = false): void {
    const listed = records.get<Revealed>(records.revealedKey())?.tokens ?? [];
    const tokens = [...new Set([...listed, ...added.map(({ token }) => token)])];
    if (tokens.length > (renew ? 0 : listed.length))
      records.set(records.revealedKey(), { tokens }, this.#ttlMs);
  }

  /** Renewing only after a tenth of a lifetime keeps most checks from writing. */
  #isDue({ expiresAt }: Entry): boolean {
    return expiresAt - Date.now() < this.#ttlMs * 0.9;
  }

  #count(records: Records, type: string, next: (last: number) => number): number {
    const key = records.counterKey(type);
    const last = next(records.get<Counter>(key)?.last ?? 0);
    records.set(key, { last }, this.#ttlMs + COUNTER_OUTLIVES_MS);
    return last;
  }

  /** Writes entries with a full lifetime, and renews their counters and the revealed list with them. */
  async #keep(records: Records, entries: readonly Entry[]): Promise<void> {
    if (entries.length === 0) return;
    const keys = await Promise.all(
      entries.map(async ({ token, value }) => [records.tokenKey(token), await records.valueKey(value)]),
    );
    const counters = entries.map(({ type }) => records.counterKey(type));
    await records.load([...keys.flat(), ...counters, records.revealedKey()]);
    this.#keepRevealed(records, [], true);
    const expiresAt = Date.now() + this.#ttlMs;
    for (const [at, entry] of entries.entries()) {
      for (const key of keys[at] ?? []) records.set(key, { ...entry, expiresAt }, this.#ttlMs);
      this.#count(records, entry.type, (last) => last);
    }
  }

  async #update<T>(
    context: GuardContext,
    save: boolean,
    change: (records: Records) => Promise<T>,
  ): Promise<T> {
    const records = new Records(context);
    const result = await change(records);
    if (!save || (await records.commit())) return result;
    // Checks that lost a race take turns, or each round would have only one winner.
    const conversation = records.counterKey("");
    const retry = () => this.#retry(context, change);
    const turn = this.#retries.get(conversation)?.then(retry, retry) ?? retry();
    this.#retries.set(conversation, turn);
    return turn.finally(() => {
      if (this.#retries.get(conversation) === turn) this.#retries.delete(conversation);
    });
  }

  async #retry<T>(context: GuardContext, change: (records: Records) => Promise<T>): Promise<T> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      // Random pauses keep processes from colliding in step.
      if (attempt > 1)
        await new Promise((resume) => setTimeout(resume, Math.random() * Math.min(attempt, 20)));
      context.signal?.throwIfAborted();
      const records = new Records(context);
      const result = await change(records);
      if (await records.commit()) return result;
    }
    throw failure(`the store refused to save a token ${MOST_ATTEMPTS} times`);
  }
}
