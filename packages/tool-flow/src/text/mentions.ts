import type { Steps } from "@baluster/core/toolkit";
import { Latest } from "./latest.js";
import { GROUPED } from "./spelling.js";
import { isIdentifier, PHRASE_WORDS, phrasesOf, readMatches, readWords, wordsOf } from "./words.js";

/** A longer value is never vouched for. That bounds the work on any one value. */
export const LONGEST_VALUE = 8192;

/** A label or token of a redacting guard. It could stand for anyone's value, so it vouches for none. */
export const PLACEHOLDER = /\[[A-Z][A-Z\d_]{1,80}\]/;

const QUOTED =
  /(?<![\p{L}\p{N}])(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|`([^`\n]{1,200})`|“([^”\n]{1,200})”)(?![\p{L}\p{N}])/gu;
/** A label before a value, as in `iban:DE89…`, or a possessive after it. */
const AFFIX = /^\p{L}{2,20}[:=](?![/\\])|['’]s$/gu;

/**
 * What trusted texts vouch for: whole words, runs of words and quotations. A part of a word never counts, so
 * ada@example.com does not vouch for example.com. Only the last of them are kept, as many as the store has room for.
 */
export class Mentions {
  readonly #ordinary: Latest;
  readonly #identifiers: Latest;
  readonly #pairs: Latest;
  readonly #runs: Latest;

  constructor(mostValues: number, mostPhrases: number) {
    [this.#ordinary, this.#identifiers] = [new Latest(mostValues), new Latest(mostValues)];
    [this.#pairs, this.#runs] = [new Latest(mostPhrases), new Latest(mostPhrases)];
  }

  /** Addresses go last, so that they outlast the ordinary words of a long text. */
  values(): string[] {
    return [...this.#ordinary.texts(), ...this.#identifiers.texts()];
  }

  phrases(): string[] {
    return [...this.#pairs.texts(), ...this.#runs.texts()];
  }

  addValue(value: string): void {
    if (value.length <= LONGEST_VALUE) (isIdentifier(value) ? this.#identifiers : this.#ordinary).add(value);
  }

  *read(written: string): Steps<void> {
    const text = written.split(PLACEHOLDER).join("[]");
    const starts: number[] = [];
    yield* readWords(text, ({ start, end }) => {
      if (starts.push(start) > PHRASE_WORDS) starts.shift();
      if (starts.length > 1 && end - (starts[0] as number) <= LONGEST_VALUE) {
        this.#pairs.add(text.slice(starts.at(-2), end));
        if (starts.length === PHRASE_WORDS) this.#runs.add(text.slice(starts[0], end));
      }
      // A user who writes logs/* has not named the folder logs/.
      if (/^[/\\][*([{<]/.test(text.slice(end - 1, end + 1))) return;
      const word = text.slice(start, end);
      const bare = word.replace(AFFIX, "");
      this.addValue(word);
      if (bare !== word) this.addValue(bare);
    });
    yield* readMatches(text, GROUPED, ([number]) => this.addValue(number));
    yield* readMatches(text, QUOTED, (match) => this.addValue(match.slice(1).join("")));
    yield* readMatches(text, /\S+/g, ([chunk]) => {
      // A password, a URL or a glob may end in what looks like punctuation.
      if (/[\w/][!?)*]$/.test(chunk.slice(-2))) this.addValue(chunk);
    });
  }
}

/** The phrases that must all have been mentioned for a value of several words to be. None if it is not such a value. */
export function phrasesNeeded(value: string): string[] {
  const text = value.trim();
  const words = wordsOf(text);
  // Nothing else is trimmed from a value: "old reports*" is not "old reports".
  const isCovered = words[0]?.start === 0 && /^[.)]?$/.test(text.slice(words.at(-1)?.end));
  return isCovered && words.length > 1 ? phrasesOf(text, words, Math.min(words.length, PHRASE_WORDS)) : [];
}
