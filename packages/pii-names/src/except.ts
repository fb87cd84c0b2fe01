import { type Exception, exceptionMatcher } from "@baluster/core/toolkit";
import { bare } from "./tagger/lexicon.js";
import { plain } from "./text.js";

/** Whether the span of a segment is let through. */
export type Keeps = (text: string, start: number, end: number) => boolean;

/** How far a listed phrase may reach past what was found. */
const MARGIN = 80;
const MOST_WORDS = 4;

const wordsOf = (text: string): string[] =>
  bare(plain(text))
    .replace(/'s\b/g, "")
    .match(/[\p{L}\d]+/gu) ?? [];

const stringsOf = (except: readonly Exception[]): string[][] =>
  except.filter((exception) => typeof exception === "string").map(wordsOf);

/**
 * A listed name is kept in any case and order, with or without accents, and so is a part of it that is found
 * where the whole is written. The part alone is not: another Ada may be a customer.
 */
export function keptNames(except: readonly Exception[], type: string): Keeps {
  const matches = exceptionMatcher(except);
  const keyOf = (words: string[]) => words.toSorted().join(" ");
  const listed = new Set(stringsOf(except).map(keyOf));
  return (text, start, end) => {
    const value = text.slice(start, end);
    if (matches(value, type)) return true;
    if (listed.size === 0) return false;
    const words = wordsOf(value);
    const left = wordsOf(
      text.slice(Math.max(0, start - MARGIN), start).replace(/^.*[^\p{L}\p{M}\d &'’-]/su, ""),
    );
    const right = wordsOf(text.slice(end, end + MARGIN).replace(/[^\p{L}\p{M}\d &'’-].*/su, ""));
    for (let back = 0; back <= Math.min(MOST_WORDS, left.length); back++) {
      for (let ahead = 0; ahead <= Math.min(MOST_WORDS, right.length); ahead++) {
        if (listed.has(keyOf([...left.slice(left.length - back), ...words, ...right.slice(0, ahead)])))
          return true;
      }
    }
    return false;
  };
}

/** A listed address is kept in any case and punctuation, and so is each line of it. */
export function keptAddresses(except: readonly Exception[], type: string): Keeps {
  const matches = exceptionMatcher(except);
  const keyOf = (words: string[]) => ` ${words.join(" ")} `;
  const listed = stringsOf(except).map(keyOf);
  return (text, start, end) => {
    const value = text.slice(start, end);
    if (matches(value, type)) return true;
    const found = keyOf(wordsOf(value));
    return listed.some((address) => address.includes(found));
  };
}
