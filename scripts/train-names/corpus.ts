// What the tagger learns from: the labelled sets, altered copies of them, generated text, and installed docs and code.
import type { Grammar } from "./grammar.ts";
import { capitalised, type Lists } from "./lists.ts";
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
  data: [12_000, 0.08],
  log: [5000, 0.03],
};

const respelled = (pieces: readonly Piece[], change: (text: string) => string): Piece[] =>
  pieces.map((piece) => ({ ...piece, text: change(piece.text) }));
const lowered = (text: string): string =>
  text.replace(/\[[A-Z_\d]+\]|[^[]+/g, (part) => (part.startsWith("[") ? part : part.toLowerCase()));

export class Corpus {
  readonly rows: Row[] = [];

  constructor(
    private readonly grammar: Grammar,
    private readonly people: People,
    private readonly random: Random,
  ) {}

  /** Adds a labelled set, with copies that hold other names and other casing. */
  addLabelled(rows: readonly Row[], copies: number): void {
    const { random } = this;
    const seen = new Map<string, number>();
    for (const row of rows) {
      const repeats = seen.get(row.text) ?? 0;
      seen.set(row.text, repeats + 1);
      if (repeats > 1) continue;
      const pieces = piecesOf(row);
      this.rows.push(row);
      if (row.text !== row.text.toLowerCase() && random.chance(0.25))
        this.rows.push(rowOf(respelled(pieces, lowered)));
      for (let copy = 0; copy < copies; copy++) {
        const swapped = pieces.flatMap((piece) => this.swapped(piece));
        if (swapped.some(({ type }) => type === "PERSON")) this.addVaried(swapped, 0.2);
      }
    }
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

  /** Adds lines that name nobody. Those that may, such as credits and examples, are left out. */
  addUnlabelled(lines: readonly string[], count: number, { us, own }: Lists): void {
    const given = new Set([...us.given, ...own.given]);
    const mayName = (line: string) =>
      /copyright|\(c\)|©|author|thank|contribut|credit|maintainer|courtesy|<\S+@|\b(?:[Bb]y|name\W+) ?\[?[A-Z]|\b(?:john|jane|alice|bob)\b/i.test(
        line.replace(/\b(by|name\W+) ?[a-z]/g, ""),
      ) || [...line.matchAll(/(\p{Lu}\p{Ll}+)(?= \p{Lu}|['"])/gu)].some(([word]) => given.has(word));
    // Most lines are easy, so those with a capital in mid-line go first.
    const isHard = (line: string) => /[a-z,"'] ?\b\p{Lu}\p{Ll}+\b|\d \p{Lu}/u.test(line);
    const shuffled = this.random.shuffle(lines.filter((line) => !mayName(line)));
    const chosen = [
      ...shuffled.filter(isHard).slice(0, count / 2),
      ...shuffled.filter((line) => !isHard(line)),
    ];
    for (const text of chosen.slice(0, count)) this.rows.push({ text, spans: [] });
  }

  /** Puts another name where a name, a handle or a pronoun stood, which gives real sentences around names. */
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
    if (random.chance(loweredShare)) {
      pieces = respelled(pieces, lowered);
      if (random.chance(0.3)) pieces = respelled(pieces, (text) => text.replace(/[,?!]|\.(?= |$)/g, ""));
    } else if (random.chance(0.025)) pieces = respelled(pieces, (text) => text.toUpperCase());
    else if (random.chance(0.015)) pieces = respelled(pieces, capitalised);
    if (random.chance(0.05))
      pieces = respelled(pieces, (text) => text.replace(/ /g, () => (random.chance(0.12) ? "\n" : " ")));
    if (random.chance(0.04)) {
      const [open = "", close = ""] = random.pick([
        ['{"text": "', '"}'],
        ["> "],
        ["- "],
        ["<p>", "</p>"],
        ["(", ")"],
        ['"', '"'],
        ["Note: "],
      ]);
      pieces = [{ text: open }, ...pieces, { text: close }];
    }
    this.rows.push(rowOf(pieces));
  }
}
