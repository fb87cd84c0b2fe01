import { plainText } from "@baluster/core/toolkit";
import { canonical, GROUPED } from "../text/spelling.js";
import { isIdentifier, piecesOf, wordTexts } from "../text/words.js";
import { allTexts } from "../values.js";

const HOST = /^(?:https?:\/\/)?(?:www\.)?([^/?#@\s]+\.[^/?#@\s]+)/i;

const plain = (text: string): string => plainText(text)?.text ?? text;

/** How an identifier is known, whatever its spelling. */
export const identifierMark = (word: string): string => piecesOf(canonical(word)).join("");

/** The identifiers that a tool could take out of a text: behind escapes, in groups, or after a label such as `to=`. */
export const identifiersIn = (written: string): string[] =>
  [...new Set([written, plain(written)])]
    .flatMap((text) => [...wordTexts(text), ...(text.match(GROUPED) ?? [])])
    .flatMap((word) => (/^https?:/i.test(word) ? word : [word, ...word.split(/[:=&](?!\/\/)|['’]s$/)]))
    .filter(isIdentifier);

/**
 * Makes the test of whether a text of a result only repeats the call's arguments. Tools respell what they echo, so
 * this compares letters and digits alone, and errs towards an echo.
 */
export function echoFinder(args: unknown): (text: string) => boolean {
  const given = new Set<string>();
  for (const text of allTexts(args).flatMap((each) => [each, plain(each)])) {
    for (const piece of piecesOf(text)) given.add(piece);
    for (const part of [text, ...wordTexts(text)]) given.add(piecesOf(part).join(""));
  }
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
