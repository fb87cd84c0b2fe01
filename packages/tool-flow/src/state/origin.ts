import { type Mentions, PLACEHOLDER, phrasesNeeded } from "../text/mentions.js";
import { canonical } from "../text/spelling.js";
import { isIdentifier } from "../text/words.js";
import type { HashList } from "./hashes.js";

/** What one kind of source has vouched for. */
export class Origin {
  constructor(
    readonly values: HashList,
    readonly phrases: HashList,
  ) {}

  add({ values, phrases }: Mentions): void {
    const spelled = (texts: readonly string[]) =>
      [...new Set(texts)].filter((text) => !PLACEHOLDER.test(text)).map(canonical);
    const all = spelled(values);
    // Addresses go last, so that they outlast the ordinary words of a long text.
    this.values.add([...all.filter((value) => !isIdentifier(value)), ...all.filter(isIdentifier)]);
    this.phrases.add(spelled(phrases));
  }

  hasPhrase(phrase: string): boolean {
    return this.phrases.has(canonical(phrase));
  }

  vouchesFor(value: string): boolean {
    if (PLACEHOLDER.test(value)) return false;
    if (this.values.has(canonical(value))) return true;
    const phrases = phrasesNeeded(value);
    return phrases.length > 0 && phrases.every((phrase) => this.hasPhrase(phrase));
  }
}
