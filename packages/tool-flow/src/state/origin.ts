import type { Steps } from "@baluster/core/toolkit";
import { LONGEST_VALUE, Mentions, PLACEHOLDER, phrasesNeeded } from "../text/mentions.js";
import { canonical } from "../text/spelling.js";
import { filtered } from "../values.js";
import type { HashList } from "./hashes.js";

/** Whether a text may vouch. */
export type MayVouch = (text: string) => boolean;

function* addTo(list: HashList, texts: readonly string[], mayVouch: MayVouch): Steps<void> {
  const vouching = yield* filtered(
    texts.slice(-list.most),
    (text) => !PLACEHOLDER.test(text) && mayVouch(text),
  );
  yield* list.add(vouching, canonical);
}

/** What one kind of source has vouched for. */
export class Origin {
  constructor(
    readonly values: HashList,
    readonly phrases: HashList,
  ) {}

  /** An empty collection with as much room as this origin has. */
  mentions(): Mentions {
    return new Mentions(this.values.most, this.phrases.most);
  }

  *add(mentions: Mentions, mayVouch: MayVouch = () => true): Steps<void> {
    yield* addTo(this.values, mentions.values(), mayVouch);
    yield* addTo(this.phrases, mentions.phrases(), mayVouch);
  }

  hasPhrase(phrase: string): boolean {
    return this.phrases.has(canonical(phrase));
  }

  vouchesFor(value: string): boolean {
    if (value.length > LONGEST_VALUE || PLACEHOLDER.test(value)) return false;
    if (this.values.has(canonical(value))) return true;
    const phrases = phrasesNeeded(value);
    return phrases.length > 0 && phrases.every((phrase) => this.hasPhrase(phrase));
  }
}
