import { GROUPED } from "./spelling.js";
import { PHRASE_WORDS, phrasesOf, type Span, wordsOf } from "./words.js";

/** What a trusted text vouches for. */
export interface Mentions {
  readonly values: readonly string[];
  readonly phrases: readonly string[];
}

/** A label or token of a redacting guard. It could stand for anyone's value, so it vouches for none. */
export const PLACEHOLDER = /\[[A-Z][A-Z\d_]{1,80}\]/;

const QUOTED =
  /(?<![\p{L}\p{N}])(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|`([^`\n]{1,200})`|“([^”\n]{1,200})”)(?![\p{L}\p{N}])/gu;
/** A label before a value, as in `iban:DE89…`, or a possessive after it. */
const AFFIX = /^\p{L}{2,20}[:=](?![/\\])|['’]s$/gu;

/** Whole words, runs of words and quotations. Never a part of a word: ada@example.com does not mention example.com. */
export function mentionsIn(written: string): Mentions {
  const text = written.split(PLACEHOLDER).join("[]");
  const spans = wordsOf(text);
  // Whoever names logs/* has not named the folder.
  const isCutPath = ({ end }: Span) => /^[/\\][*([{<]/.test(text.slice(end - 1, end + 1));
  const words = phrasesOf(
    text,
    spans.filter((span) => !isCutPath(span)),
    1,
  );
  return {
    values: [
      ...words,
      ...words.map((word) => word.replace(AFFIX, "")),
      ...(text.match(GROUPED) ?? []),
      ...Array.from(text.matchAll(QUOTED), (match) => match.slice(1).join("")),
      // A password, a URL or a glob may end in what looks like punctuation.
      ...(text.match(/\S+/g) ?? []).filter((chunk) => /[\w/][!?)*]$/.test(chunk.slice(-2))),
    ],
    phrases: [...phrasesOf(text, spans, 2), ...phrasesOf(text, spans, PHRASE_WORDS)],
  };
}

/** The phrases that must all have been mentioned for a value of several words to be. None if it is not such a value. */
export function phrasesNeeded(value: string): string[] {
  const text = value.trim();
  const words = wordsOf(text);
  // Nothing else is trimmed from a value: "old reports*" is not "old reports".
  const isCovered = words[0]?.start === 0 && /^[.)]?$/.test(text.slice(words.at(-1)?.end));
  return isCovered && words.length > 1 ? phrasesOf(text, words, Math.min(words.length, PHRASE_WORDS)) : [];
}
