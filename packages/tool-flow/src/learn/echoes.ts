import { plainText, plainTextInSteps, type Steps, withoutPauses } from "@baluster/core/toolkit";
import { canonical, GROUPED } from "../text/spelling.js";
import { isIdentifier, piecesOf, readMatches, readWords, wordTexts } from "../text/words.js";
import { type Limited, readTexts } from "../values.js";

const HOST = /^(?:https?:\/\/)?(?:www\.)?([^/?#@\s]+\.[^/?#@\s]+)/i;

const plain = (text: string): string => plainText(text)?.text ?? text;

/** The form in which an identifier is stored. It is the same for all its spellings. */
export const identifierMark = (word: string): string => piecesOf(canonical(word)).join("");

function* readings(written: string): Steps<string[]> {
  const decoded = yield* plainTextInSteps(written);
  return decoded ? [written, decoded.text] : [written];
}

const identifiersOfWord = (word: string): string[] =>
  (/^https?:/i.test(word) ? [word] : [word, ...word.split(/[:=&](?!\/\/)|['’]s$/)]).filter(isIdentifier);

/** The identifiers that a tool could take out of a short text: behind escapes, in groups, or after a label such as `to=`. */
export const identifiersIn = (written: string): string[] =>
  withoutPauses(readings(written))
    .flatMap((text) => [...wordTexts(text), ...(text.match(GROUPED) ?? [])])
    .flatMap(identifiersOfWord);

/** Adds the `identifiersIn` a text of any length to a set. */
export function* collectIdentifiers(written: string, found: Set<string>): Steps<void> {
  function add(word: string): void {
    for (const identifier of identifiersOfWord(word)) found.add(identifier);
  }
  for (const text of yield* readings(written)) {
    yield* readWords(text, ({ start, end }) => add(text.slice(start, end)));
    yield* readMatches(text, GROUPED, ([number]) => add(number));
  }
}

/**
 * Makes the test of whether a text of a result only repeats the call's arguments. Tools respell what they echo, so
 * this compares letters and digits alone, and errs towards an echo.
 */
export function* echoFinder(args: unknown, limited: Limited): Steps<(text: string) => boolean> {
  const given = new Set<string>();
  yield* readTexts(args, limited, function* (written) {
    for (const text of yield* readings(written)) {
      const pieces: string[] = [];
      yield* readMatches(text, /\S+/g, ([chunk]) => {
        for (const piece of piecesOf(chunk)) {
          given.add(piece);
          pieces.push(piece);
        }
      });
      given.add(pieces.join(""));
      yield* readWords(text, ({ start, end }) => given.add(piecesOf(text.slice(start, end)).join("")));
    }
  });
  if (given.size === 0) return () => false;

  function isGiven(text: string): boolean {
    const pieces = piecesOf(plain(text));
    return pieces.every((piece) => given.has(piece)) || given.has(pieces.join(""));
  }
  /** Also an address on a host that the model chose. */
  function isGivenIdentifier(word: string): boolean {
    const host = word.split("/", 1)[0]?.includes("@") ? undefined : HOST.exec(word)?.[1];
    return isIdentifier(word) && (isGiven(word) || (!!host && isGiven(host)));
  }
  return (text) => isGiven(text) || identifiersIn(text).some(isGivenIdentifier);
}
