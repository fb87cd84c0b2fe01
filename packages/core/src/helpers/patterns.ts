import type { Finding } from "../contract/values.js";

const flagsWithoutState = ({ flags }: RegExp): string => flags.replace(/[gy]/g, "");

/**
 * Makes a `find` for `textGuard` that gives every match of a RegExp as a finding of this type. The pattern's `g` and
 * `y` flags and its `lastIndex` are ignored, so every call gives the same answer. Empty matches are left out.
 *
 * @example
 * ```ts
 * import { textGuard } from "@baluster/core";
 * import { patternFinder } from "@baluster/core/toolkit";
 *
 * textGuard({ name: "orderIds", find: patternFinder(/\bORD-\d{6}\b/, "ORDER_ID") });
 * ```
 */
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

/**
 * Turns a guard's `except` option into a test of whether a found value of some type is let through.
 *
 * @example
 * ```ts
 * import { exceptionMatcher } from "@baluster/core/toolkit";
 *
 * exceptionMatcher([/@example\.com$/])("help@example.com", "EMAIL_ADDRESS"); // true
 * ```
 */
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
