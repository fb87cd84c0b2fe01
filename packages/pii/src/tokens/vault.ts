import type { GuardContext } from "@baluster/core";
import { pace, type Steps, shouldYield, updateStore } from "@baluster/core/toolkit";
import { type Counter, type Entry, Records } from "./records.js";
import { addRevealed, pageKey, readRevealed, renewRevealed } from "./revealed-list.js";
import { type Token, tokenText } from "./syntax.js";

/** A value that needs a token. */
export interface FoundValue extends Pick<Entry, "type" | "value" | "own"> {
  /** Whether the text already uses this token, so that the value must get another. */
  readonly isTaken?: ((token: string) => boolean) | undefined;
}

/** Counters hold no personal data, and outlive their tokens so that no number is given out twice. */
const COUNTER_OUTLIVES_MS = 30 * 24 * 60 * 60 * 1000;
/** A user can type a token with any number. A higher one is ignored, or the counter could outgrow a token's digits. */
const HIGHEST_RESERVED = 1e12;
/** What storing one entry costs, in characters read. */
const ENTRY_COST = 256;

/** One write of many more would hold up the event loop or Redis, and could outlast the store's timeout. */
const VALUES_PER_WRITE = 1000;

function* partsOf<T>(items: readonly T[]): Generator<readonly T[]> {
  for (let at = 0; at < items.length; at += VALUES_PER_WRITE) yield items.slice(at, at + VALUES_PER_WRITE);
}

/** One item for each value. Its first place decides its type, as it must in a stream. */
function* distinctValues(found: readonly FoundValue[]): Steps<FoundValue[]> {
  const distinct = new Map<string, FoundValue>();
  for (const each of found) {
    const first = distinct.get(each.value);
    if (!first || (each.own && !first.own)) distinct.set(each.value, first ? { ...first, own: true } : each);
    if (shouldYield()) yield;
  }
  return [...distinct.values()];
}

function* tokensOf(found: readonly FoundValue[], tokens: ReadonlyMap<string, string>): Steps<string[]> {
  const inOrder: string[] = [];
  for (const { value } of found) {
    inOrder.push(tokens.get(value) as string);
    if (shouldYield()) yield;
  }
  return inOrder;
}

/** The tokens of every conversation. Each use reads only the records of the values that it meets. */
export class Vault {
  readonly #ttlMs: number;

  constructor(ttlMs: number) {
    this.#ttlMs = ttlMs;
  }

  /** Each value's token: the one that it has, or the next of its type. */
  async issue(context: GuardContext, found: readonly FoundValue[], save: boolean): Promise<string[]> {
    const values = await pace(distinctValues(found), context);
    const tokens = new Map<string, string>();
    // Numbers that are not saved must all be counted in one change, or each part would start from the same one.
    for (const part of save ? partsOf(values) : [values]) {
      await update(context, save, (records) => this.#issue(records, part, tokens));
    }
    return pace(tokensOf(found, tokens), context);
  }

  /** Renews the tokens that a text holds. The number of an unknown one, typed or expired, is never given out. */
  async notice(context: GuardContext, tokens: readonly Token[]): Promise<void> {
    for (const part of partsOf(tokens)) await update(context, true, (records) => this.#notice(records, part));
  }

  /** The entries, by token, of those tokens that are known and may be shown. Notes them as revealed. */
  reveal(
    context: GuardContext,
    tokens: readonly Token[],
    mayShow: (entry: Entry) => boolean = () => true,
  ): Promise<Map<string, Entry>> {
    const ttlMs = this.#ttlMs;
    return update(context, !context.dryRun, function* (records) {
      yield* records.load(tokens, ({ text }) => [records.tokenKey(text), pageKey(records, text)]);
      const entries = new Map<string, Entry>();
      for (const { text } of tokens) {
        const entry = !entries.has(text) && records.get<Entry>(records.tokenKey(text));
        if (entry && mayShow(entry)) entries.set(text, entry);
        if (shouldYield()) yield;
      }
      yield* addRevealed(records, entries.keys(), ttlMs);
      return entries;
    });
  }

  /** The types, by value, of the entries that have been revealed and have not expired. */
  revealed(context: GuardContext): Promise<Map<string, string>> {
    return update(context, false, function* (records) {
      const tokens = yield* readRevealed(records);
      yield* records.load(tokens, (token) => [records.tokenKey(token)]);
      const types = new Map<string, string>();
      for (const token of tokens) {
        const entry = records.get<Entry>(records.tokenKey(token));
        if (entry) types.set(entry.value, entry.type);
        if (shouldYield()) yield;
      }
      return types;
    });
  }

  /** Sets each value's token in `tokens`. An attempt that is made again replaces what the earlier one set. */
  *#issue(records: Records, values: readonly FoundValue[], tokens: Map<string, string>): Steps<void> {
    yield* records.hash(values);
    yield* records.load(values, ({ value, type }) => [records.valueKey(value), records.counterKey(type)]);
    const changed: Entry[] = [];
    for (const each of values) {
      const { type, value, own } = each;
      const entry = records.get<Entry>(records.valueKey(value));
      const token = entry?.token ?? this.#nextToken(records, each);
      tokens.set(value, token);
      if (!entry || this.#isDue(entry) || (own && !entry.own)) {
        changed.push({ token, type, value, expiresAt: 0, ...entry, own: own || !!entry?.own });
      }
      if (shouldYield(ENTRY_COST)) yield;
    }
    yield* this.#keep(records, changed);
  }

  *#notice(records: Records, tokens: readonly Token[]): Steps<void> {
    yield* records.load(tokens, ({ text, type }) => [records.tokenKey(text), records.counterKey(type)]);
    const due: Entry[] = [];
    for (const { text, type, number } of tokens) {
      const entry = records.get<Entry>(records.tokenKey(text));
      if (entry && this.#isDue(entry)) due.push(entry);
      if (number > lastNumber(records, type) && number <= HIGHEST_RESERVED)
        this.#setCounter(records, type, number);
      if (shouldYield(ENTRY_COST)) yield;
    }
    yield* this.#keep(records, due);
  }

  /** Renewing only after a tenth of a lifetime keeps most checks from writing. */
  #isDue({ expiresAt }: Entry): boolean {
    return expiresAt - Date.now() < this.#ttlMs * 0.9;
  }

  #nextToken(records: Records, { type, isTaken }: FoundValue): string {
    let number = lastNumber(records, type) + 1;
    while (isTaken?.(tokenText(type, number))) number++;
    this.#setCounter(records, type, number);
    return tokenText(type, number);
  }

  #setCounter(records: Records, type: string, last: number): void {
    records.set(records.counterKey(type), { last }, this.#ttlMs + COUNTER_OUTLIVES_MS);
  }

  /** Writes entries with a full lifetime, and renews their counters and their pages of the revealed list. */
  *#keep(records: Records, entries: readonly Entry[]): Steps<void> {
    if (entries.length === 0) return;
    yield* records.hash(entries);
    const keysOf = ({ token, value }: Entry) => [records.tokenKey(token), records.valueKey(value)];
    yield* records.load(entries, (entry) => [
      ...keysOf(entry),
      records.counterKey(entry.type),
      pageKey(records, entry.token),
      records.revealedKey(),
    ]);
    const expiresAt = Date.now() + this.#ttlMs;
    for (const entry of entries) {
      for (const key of keysOf(entry)) records.set(key, { ...entry, expiresAt }, this.#ttlMs);
      if (shouldYield(ENTRY_COST)) yield;
    }
    for (const type of new Set(entries.map(({ type }) => type)))
      this.#setCounter(records, type, lastNumber(records, type));
    renewRevealed(records, entries, this.#ttlMs);
  }
}

/** The highest number that a type's tokens have had. Its counter must have been loaded. */
export const lastNumber = (records: Records, type: string): number =>
  records.get<Counter>(records.counterKey(type))?.last ?? 0;

/** Runs a change, and with `save` writes it. It is run again if another check writes first. */
async function update<T>(
  context: GuardContext,
  save: boolean,
  change: (records: Records) => Steps<T>,
): Promise<T> {
  if (!save) return pace(change(new Records(context, context.store)), context);
  return updateStore(context.store, {
    signal: context.signal,
    async draft(store) {
      const records = new Records(context, store);
      const result = await pace(change(records), context);
      return { result, writes: records.writes() };
    },
  });
}
