import type { Finding } from "../contract/values.js";

const flagsWithoutState = ({ flags }: RegExp): string => flags.replace(/[gy]/g, "");

/** Finds every match of a user's RegExp, the same on every call whatever its flags and `lastIndex`. */
export function patternFinder(pattern: RegExp, type: string): (text: string) => Finding[] {
  const everywhere = new RegExp(pattern.source, `${flagsWithoutState(pattern)}g`);
  return (text) => {
    const findings: Finding[] = [];
    for (const { 0: match, index } of text.matchAll(everywhere)) {
      if (match) findings.push({ type, start: index, end: index + match.length });
    }
    return findings;
  };
}

/** A value that is let through: equal to a string, matched by a RegExp, or passed by a function. */
export type Exception = string | RegExp | ((value: string, type: string) => boolean);

/** Reads a guard's `except` option. */
export function exceptionMatcher(
  except: Exception | readonly Exception[] = [],
): (value: string, type: string) => boolean {
  const exact = new Set<string>();
  const tests: ((value: string, type: string) => boolean)[] = [];
  for (const exception of [except].flat()) {
    if (typeof exception === "string") exact.add(exception);
    else if (typeof exception === "function") tests.push(exception);
    else {
      const stateless = new RegExp(exception.source, flagsWithoutState(exception));
      tests.push((value) => stateless.test(value));
    }
  }
  // Strictly true, so that an async function's promise exempts nothing.
  return (value, type) => exact.has(value) || tests.some((test) => test(value, type) === true);
}
