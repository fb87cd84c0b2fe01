import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../packages/pii-names/src/tagger/hash.ts";
import {
  bare,
  ENTRY_BYTES,
  type Entry,
  entryBytes,
  KINDS,
} from "../../packages/pii-names/src/tagger/lexicon.ts";
import type { PackedTable } from "../../packages/pii-names/src/tagger/table.ts";
import { readSections } from "./grammar.ts";
import { installedAt } from "./installed.ts";
import { type Lists, wordList } from "./lists.ts";
import { pack } from "./pack.ts";
import { piecesOf, type Row } from "./rows.ts";

/** For kinds that have no list of the same name in phrases/words.txt, the lists that they are made from. */
const LISTS_OF_KIND: Record<string, string[]> = {
  brand: ["brand", "tool", "assistant"],
  name: ["given", "famous"],
};

const wordsOf = (text: string): string[] => text.match(/\p{L}+(?:['’](?!s\b)\p{L}+)?/gu) ?? [];

function counted(words: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/**
 * The rank of each whole word in the o200k tokenizer. Its words come from web text in many languages, most frequent
 * first, so the ranks of "mark" and "Mark" show how common a word is, and how often it is capitalised.
 */
function wordRanks(): Map<string, number> {
  const source = readFileSync(join(installedAt("js-tiktoken@1.0.21"), "dist/ranks/o200k_base.js"), "utf8");
  const { bpe_ranks }: { bpe_ranks: string } = JSON.parse(
    source.slice(source.indexOf("{"), source.lastIndexOf("}") + 1),
  );
  const ranks = new Map<string, number>();
  for (const [rank, base64] of bpe_ranks.split(" ").slice(2).entries()) {
    const word = /^ (\p{Script=Latin}\p{Ll}*)$/u.exec(Buffer.from(base64, "base64").toString())?.[1];
    if (word) ranks.set(word, rank);
  }
  return ranks;
}

class Entries extends Map<string, Entry> {
  of(word: string): Entry {
    const entry = this.get(bare(word)) ?? {
      given: 0,
      family: 0,
      place: 0,
      common: 0,
      capital: 0,
      kind: 0,
      own: 0,
      jargon: 0,
    };
    this.set(bare(word), entry);
    return entry;
  }
}

function addNames(entries: Entries, { locales, us, world, own }: Lists): void {
  for (const part of ["given", "family"] as const) {
    const listings = [...locales, us, world, own, own].flatMap((list) => [
      ...new Set(list[part].flatMap(wordsOf).map(bare)),
    ]);
    for (const [name, lists] of counted(listings)) entries.of(name)[part] = lists > 4 ? 3 : lists > 1 ? 2 : 1;
  }
}

function addUsage(entries: Entries, ordinaryWords: readonly string[]): void {
  const usage = new Map<string, { lower: number; capital: number }>();
  for (const [word, rank] of wordRanks()) {
    const ranks = usage.get(bare(word)) ?? { lower: Infinity, capital: Infinity };
    const form = word === word.toLowerCase() ? "lower" : "capital";
    ranks[form] = Math.min(ranks[form], rank);
    usage.set(bare(word), ranks);
  }
  for (const [word, { lower, capital }] of usage) {
    const entry = entries.of(word);
    entry.common = lower < 8000 ? 3 : lower < 45_000 ? 2 : lower < Infinity ? 1 : 0;
    entry.capital = capital > lower * 1.8 ? 1 : capital * 1.6 > lower ? 2 : 3;
    if (Math.min(lower, capital) < 25_000) entry.own = 1;
  }
  for (const entry of ordinaryWords.map((word) => entries.of(word))) {
    if (entry.capital === 0) Object.assign(entry, { common: 1, capital: entry.given > 0 ? 2 : 1 });
  }
}

/**
 * Builds the table of known words. Words that are frequent in the labelled `rows` get weights of their own, and
 * those that are frequent only in `manuals`, the lines of docs, are marked as jargon.
 */
export function buildLexicon(lists: Lists, rows: readonly Row[], manuals: readonly string[]): PackedTable {
  const entries = new Entries();
  addNames(entries, lists);
  const single = (names: string[]) => names.filter((name) => !/[ -]/.test(name));
  for (const town of [...lists.towns, ...lists.regions].flat()) entries.of(town).place = 1;
  for (const region of [...lists.states, ...lists.countries, ...wordList("region")])
    entries.of(region).place = 2;

  const inManuals = [...counted(manuals.flatMap(wordsOf))].filter(
    ([word, count]) => count > 3 && word === word.toLowerCase(),
  );
  const ordinary = [...lists.words, ...lists.foreignWords, ...inManuals.map(([word]) => word)];
  addUsage(entries, single(ordinary));

  const outsideNames = rows
    .flatMap(piecesOf)
    .flatMap(({ text, type }) => (type ? [] : wordsOf(text.replace(/\S*[@#/]\S*/g, ""))));
  for (const [word, count] of counted(outsideNames.map(bare))) if (count > 1) entries.of(word).own = 1;
  const inSets = counted(outsideNames.map(bare));
  for (const [word, count] of counted(manuals.flatMap(wordsOf).map(bare))) {
    if (count > 5 && count > 8 * ((inSets.get(word) ?? 0) + 0.5)) entries.of(word).jargon = 1;
  }
  const phrases = [...readSections("people.txt", "addresses.txt", "others.txt").values()].flat();
  for (const word of phrases.flatMap(wordsOf)) entries.of(word).own = 1;

  const inNames = rows
    .flatMap(piecesOf)
    .flatMap(({ text, type }) => (type === "PERSON" ? wordsOf(text) : []));
  for (const [name, count] of counted(inNames.map(bare))) if (count > 2) entries.of(name).own = 1;
  for (const name of wordList("everyday given")) entries.of(name).own = 1;

  for (const [kind, name] of KINDS.entries()) {
    const words = (LISTS_OF_KIND[name] ?? [name]).flatMap(wordList);
    for (const word of single(words)) Object.assign(entries.of(word), { kind, own: 1 });
  }
  return pack(new Map([...entries].map(([word, entry]) => [hashOf(word), entryBytes(entry)])), ENTRY_BYTES);
}
