import { mentionFinder } from "./mentions.js";
import type { Token, TokenTypes } from "./syntax.js";

/** A higher number in a name, as in `person_20240131`, is a date or an id, and should not move the counter. */
const HIGHEST_IN_NAME = 999;

/**
 * Makes the function that lists the tokens in whatever `walk` shows to its argument. Altered ones count, so
 * that a name such as `person_1`, in code that the model reads, does not come to stand for a value later.
 */
export function tokenNoticer(types: TokenTypes) {
  const find = mentionFinder(types);
  const isReserved = ({ type, number }: Token) => number <= HIGHEST_IN_NAME && types.named.includes(type);

  return (walk: (read: (text: string) => string) => unknown): Token[] => {
    const noticed: Token[] = [];
    walk((text) => {
      for (const { tokens, written } of find(text)) {
        noticed.push(...tokens.filter((token) => token.text === written || isReserved(token)));
      }
      return text;
    });
    return noticed;
  };
}
