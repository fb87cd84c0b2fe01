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

  /** @param isOwn Whether a text may vouch. It is asked only about as many as there is room for. */
  add({ values, phrases }: Mentions, isOwn: (text: string) => boolean = () => true): void {
    const addTo = (list: HashList, texts: readonly string[]) => {
      const fitting = [...new Set(texts)].slice(-list.most);
      list.add(fitting.filter((text) => !PLACEHOLDER.test(text) && isOwn(text)).map(canonical));
    };
    const distinct = [...new Set(values)];
    // Addresses go last, so that they outlast the ordinary words of a long text.
    addTo(this.values, [
      ...distinct.filter((value) => !isIdentifier(value)),
      ...distinct.filter(isIdentifier),
    ]);
    addTo(this.phrases, phrases);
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
