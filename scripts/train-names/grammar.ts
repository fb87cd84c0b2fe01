import type { Random } from "./random.ts";
import { linesOf, type Piece } from "./rows.ts";

/** The lines under each "== heading" of some files in phrases/. */
export function readSections(...files: string[]): Map<string, string[]> {
  const sections = new Map<string, string[]>();
  let section: string[] = [];
  for (const line of files.flatMap((file) => linesOf(new URL(`phrases/${file}`, import.meta.url)))) {
    if (line.startsWith("== ")) {
      section = [];
      sections.set(line.slice(3), section);
    } else if (!line.startsWith("# ")) section.push(line.replaceAll("\\n", "\n").replaceAll("\\t", "\t"));
  }
  return sections;
}

/** Text, or the choices between a pair of braces. */
type Part = string | Part[][];

function parse(phrase: string): Part[] {
  const marks = phrase.split(/([{|}])/).filter(Boolean);
  let at = 0;
  function choices(): Part[][] {
    const all: Part[][] = [[]];
    for (let mark = marks[at++]; mark !== undefined && mark !== "}"; mark = marks[at++]) {
      if (mark === "|") all.push([]);
      else all.at(-1)?.push(mark === "{" ? choices() : mark);
    }
    return all;
  }
  return choices()[0] ?? [];
}

/** Makes a value to fill a placeholder in a phrase. */
export type Slot = () => Piece | string;

/** Writes labelled text from the phrases, whose syntax is at the top of phrases/people.txt. */
export class Grammar {
  readonly slots = new Map<string, Slot>();
  private readonly rules = new Map<string, Part[][]>();

  constructor(private readonly random: Random) {
    for (const [name, phrases] of readSections("people.txt", "addresses.txt", "others.txt")) {
      this.rules.set(name, phrases.map(parse));
    }
  }

  expand(name: string): Piece[] {
    const filled = this.slots.get(name)?.();
    if (filled !== undefined) return [typeof filled === "string" ? { text: filled } : filled];
    const phrases = this.rules.get(name);
    if (!phrases) throw new Error(`No rule or slot is named "${name}".`);
    return this.write(this.random.pick(phrases));
  }

  text(name: string): string {
    return this.expand(name)
      .map(({ text }) => text)
      .join("");
  }

  private write(parts: readonly Part[]): Piece[] {
    return parts.flatMap((part) => {
      if (typeof part === "string") return { text: part };
      const choice = this.random.pick(part);
      const [name] = choice;
      if (choice.length !== 1 || typeof name !== "string") return this.write(choice);
      if (part.length === 1) return this.expand(name);
      return name.startsWith("$") ? this.expand(name.slice(1)) : { text: name };
    });
  }
}
