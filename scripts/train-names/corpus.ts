// What the tagger learns from: the labelled sets, altered copies of them, generated text, and installed docs and code.
import type { Grammar } from "./grammar.ts";
import { capitalised, type Lists, wordList } from "./lists.ts";
import type { People } from "./people.ts";
import type { Random } from "./random.ts";
import { type Piece, piecesOf, type Row, rowOf } from "./rows.ts";

/** How many texts each rule of the grammar gives, and the share of them that is lower-cased. */
const GENERATED: Record<string, readonly [count: number, lowered: number]> = {
  sentence: [26_000, 0.25],
  introduction: [5000, 0.35],
  command: [9000, 0.55],
  mail: [7000, 0.15],
  record: [4000, 0.1],
  "other languages": [2500, 0.15],
  full: [1500, 0.2],
  "address sentence": [13_000, 0.22],
  "tech sentence": [7000, 0.15],
  "place sentence": [7000, 0.25],
  "plain sentence": [14_000, 0.3],
  data: [14_000, 0.08],
  log: [5000, 0.03],
  source: [9000, 0.03],
};

const PLAIN_NAMES = [...wordList("given"), ...wordList("famous")];

/** Text that programs put around a message (`CARRIERS`) and around a name (`MARKUP`). */
const CARRIERS = [
  ['{"text": "', '"}'],
  ['{"role":"user","content":"', '"}'],
  ['  "message": "', '",'],
  ["> "],
  ["- "],
  ["<p>", "</p>"],
  ["(", ")"],
  ['"', '"'],
  ["Note: "],
];
const MARKUP = [
  ["[", "](https://example.com)"],
  ["[", "](https://example.com)"],
  ["[", "][author]"],
  ["**", "**"],
  ["*", "*"],
  ["<b>", "</b>"],
  ['"', '"'],
  ["(", ")"],
];

const wrapped = (pieces: readonly Piece[], [open = "", close = ""]: readonly string[]): Piece[] => [
  { text: open },
  ...pieces,
  { text: close },
];
const respelled = (pieces: readonly Piece[], change: (text: string) => string): Piece[] =>
  pieces.map((piece) => ({ ...piece, text: change(piece.text) }));
const lowered = (text: string): string =>
  text.replace(/\[[A-Z_\d]+\]|[^[]+/g, (part) => (part.startsWith("[") ? part : part.toLowerCase()));

/** How a labelled set is used. */
export interface SetUse {
  /** How many copies of each row are made with other names. */
  readonly copies: number;
  /** See `Row.caution`. */
  readonly caution: number;
  /** How often each row is used as it is. Default: once. */
  readonly repeats?: number;
}

const MANUALS_CAUTION = 1.3;

/** Collects the rows that the tagger is trained on. */
export class Corpus {
  readonly rows: Row[] = [];

  constructor(
    private readonly grammar: Grammar,
    private readonly people: People,
    private readonly random: Random,
  ) {}

  /** Adds a labelled set, with copies that hold other names and other casing. */
  addLabelled(rows: readonly Row[], { copies, caution, repeats = 1 }: SetUse): void {
    const { random } = this;
    const from = this.rows.length;
    const seen = new Map<string, number>();
    for (const row of rows) {
      const times = seen.get(row.text) ?? 0;
      seen.set(row.text, times + 1);
      if (times > 1) continue;
      const pieces = piecesOf(row);
      for (let repeat = 0; repeat < repeats; repeat++) this.rows.push(row);
      if (random.chance(0.15))
        this.rows.push(
          rowOf(pieces.map((piece) => (piece.type ? piece : { text: this.withTypos(piece.text) }))),
        );
      if (row.text !== row.text.toLowerCase() && random.chance(0.25))
        this.rows.push(rowOf(respelled(pieces, lowered)));
      if (random.chance(0.15) && row.text.length > 25) this.addVaried(this.withStrayName(pieces), 0.3);
      for (let copy = 0; copy < copies; copy++) {
        const swapped = pieces.flatMap((piece) => this.swapped(piece));
        if (swapped.some(({ type }) => type === "PERSON")) this.addVaried(swapped, 0.2);
      }
    }
    for (let at = from; at < this.rows.length; at++) this.rows[at] = { ...(this.rows[at] as Row), caution };
  }

  addGenerated(): void {
    for (const [rule, [count, share]] of Object.entries(GENERATED)) {
      for (let made = 0; made < count; made++) {
        const pieces = this.grammar.expand(rule);
        if (rule.endsWith("sentence") && this.random.chance(0.15)) {
          pieces.push(
            { text: " " },
            ...this.grammar.expand(this.random.pick(["sentence", "request", "place sentence"])),
          );
        }
        this.addVaried(pieces, share);
      }
    }
  }

  /** Adds lines as examples with no names. Lines that may hold one, such as credits and examples, are left out. */
  addUnlabelled(lines: readonly string[], count: number, { us, own }: Lists): void {
    const given = new Set([...us.given, ...own.given]);
    const mayName = (line: string) =>
      /copyright|\(c\)|©|author|thank|contribut|credit|maintainer|courtesy|<\S+@|\b(?:[Bb]y|name\W+) ?\[?[A-Z]|\b(?:john|jane|alice|bob)\b/i.test(
        line.replace(/\b(by|name\W+) ?[a-z]/g, ""),
      ) || [...line.matchAll(/(\p{Lu}\p{Ll}+)(?= \p{Lu}|['"])/gu)].some(([word]) => given.has(word));
    // Most lines are easy, so prefer those with a capitalised word in mid-line, for up to half of the count.
    const isHard = (line: string) => /[a-z,"'] ?\b\p{Lu}\p{Ll}+\b|\d \p{Lu}/u.test(line);
    const shuffled = this.random.shuffle(lines.filter((line) => !mayName(line)));
    const chosen = [
      ...shuffled.filter(isHard).slice(0, count / 2),
      ...shuffled.filter((line) => !isHard(line)),
    ];
    for (const line of chosen.slice(0, count)) {
      // Swap in invented words, because other projects have jargon that the lexicon does not know.
      const text = this.random.chance(0.4) ? this.withJargon(line) : line;
      this.rows.push({ text, spans: [], caution: MANUALS_CAUTION });
    }
  }

  /** Adds typos, so that the tagger does not take a word for a name just because it is in no list. */
  private withTypos(text: string): string {
    return text.replace(/(?<=\b[A-Za-z])[a-z]{3,}/g, (rest) => {
      if (!this.random.chance(0.25)) return rest;
      const at = this.random.between(0, rest.length - 2);
      const [one, other] = [rest.charAt(at), rest.charAt(at + 1)];
      const slip = this.random.pick([
        other + one,
        one,
        other,
        one + other + other + other,
        this.random.pick("aeiou") + other,
      ]);
      return rest.slice(0, at) + slip + rest.slice(at + 2);
    });
  }

  private withJargon(line: string): string {
    return line.replace(/\b[A-Za-z]{4,}\b/g, (word, at: number) => {
      const hasCapital = word !== word.toLowerCase();
      if (!this.random.chance(hasCapital && at > 2 ? 0.5 : 0.12)) return word;
      const jargon = this.grammar.text(this.random.pick(["lower", "lower", "identifier"]));
      return word === word.toUpperCase() ? jargon.toUpperCase() : hasCapital ? capitalised(jargon) : jargon;
    });
  }

  /** Replaces a random word with an unambiguous first name or a full name, which is a name in any context. */
  private withStrayName(pieces: readonly Piece[]): Piece[] {
    const { random } = this;
    const index = random.between(0, pieces.length - 1);
    const { text, type } = pieces[index] as Piece;
    const words = [...text.matchAll(/(?<=^|[a-z,.] )[a-z]{2,}(?= [a-z]|[.,?!]|$)/g)];
    if (type || words.length === 0) return [...pieces];
    const { 0: word, index: at } = random.pick(words);
    const name = random.chance(0.65) ? random.pick(PLAIN_NAMES) : this.people.full();
    const parts = [
      { text: text.slice(0, at) },
      { text: name, type: "PERSON" },
      { text: text.slice(at + word.length) },
    ];
    return pieces.toSpliced(index, 1, ...parts);
  }

  /** Replaces a name or a pronoun with another name, which puts new names into real sentences. */
  private swapped(piece: Piece): Piece[] {
    const { people, random } = this;
    const person = (text: string): Piece => ({ text, type: "PERSON" });
    if (piece.type === "PERSON") {
      return [
        person(
          piece.text.includes(" ") ? people.full() : random.chance(0.6) ? people.first() : people.last(),
        ),
      ];
    }
    if (piece.type) return [piece];
    return piece.text.split(/(?<=^|\s)([Hh]e|[Ss]he|him|[Hh]is)(?= [a-z]|[.!?,])/).flatMap((text, index) => {
      if (index % 2 === 0 || random.chance(0.5)) return { text };
      return /is$/.test(text) ? [person(people.any()), { text: "'s" }] : person(people.any());
    });
  }

  /** Adds a text in one of the ways that people type and programs wrap it. */
  private addVaried(original: readonly Piece[], loweredShare: number): void {
    const { random } = this;
    let pieces = original.map((piece): Piece => {
      if (!piece.type) return piece;
      if (piece.type !== "OTHER" && random.chance(0.03)) return { text: "[VALUE]" };
      if (random.chance(0.02)) return { ...piece, text: piece.text.toUpperCase() };
      return random.chance(0.025) ? { ...piece, text: piece.text.toLowerCase() } : piece;
    });
    pieces = pieces.flatMap((piece) =>
      piece.type && random.chance(0.04) ? wrapped([piece], random.pick(MARKUP)) : piece,
    );
    if (random.chance(loweredShare)) {
      pieces = respelled(pieces, lowered);
      if (random.chance(0.3)) pieces = respelled(pieces, (text) => text.replace(/[,?!]|\.(?= |$)/g, ""));
    } else if (random.chance(0.025)) pieces = respelled(pieces, (text) => text.toUpperCase());
    else if (random.chance(0.015)) pieces = respelled(pieces, capitalised);
    if (random.chance(0.05))
      pieces = respelled(pieces, (text) => text.replace(/ /g, () => (random.chance(0.2) ? "\n" : " ")));
    if (random.chance(0.06)) pieces = wrapped(pieces, random.pick(CARRIERS));
    this.rows.push(rowOf(pieces));
  }
}
