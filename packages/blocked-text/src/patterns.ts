import { type Finding, fold } from "@baluster/core";
import { patternFinder } from "@baluster/core/toolkit";

/** Tries patterns on the text as it is, and again without invisible characters and compatibility forms. */
export function patternsFinder(
  patterns: readonly (readonly [type: string, pattern: RegExp])[],
): (text: string) => Finding[] {
  if (patterns.length === 0) return () => [];
  const finders = patterns.map(([type, pattern]) => patternFinder(pattern, type));
  const findAll = (text: string) => finders.flatMap((find) => find(text));
  return (text) => {
    const { text: plain, original } = fold(text);
    if (plain === text) return findAll(text);
    const hidden = findAll(plain).map(({ type, start, end }) => ({ type, ...original(start, end) }));
    return findAll(text).concat(hidden);
  };
}
