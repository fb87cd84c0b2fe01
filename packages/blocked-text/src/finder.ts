import type { Finding, Settling } from "@baluster/core";
import { type Exception, exceptionMatcher, patternFinder } from "@baluster/core/toolkit";
import { patternsFinder } from "./patterns.js";
import { keyOf } from "./spelling.js";
import { TermIndex } from "./term-index.js";

type Span = Pick<Finding, "start" | "end">;

/** An exception that only respells a term would exempt all of its spellings, so it counts as written. */
function phrasesOf(except: readonly Exception[], terms: readonly string[]): string[] {
  const strings = except.filter((exception) => typeof exception === "string");
  if (strings.length === 0) return [];
  const listed = new Set(terms);
  const keys = new Set(terms.map(keyOf));
  return strings.filter((text) => listed.has(text) || !keys.has(keyOf(text)));
}

/** The findings that no one exempt span holds whole. */
function outside(findings: Finding[], exempt: Span[]): Finding[] {
  const byStart = (a: Span, b: Span) => a.start - b.start;
  const waiting = exempt.sort(byStart).reverse();
  let exemptUntil = 0;
  return findings.sort(byStart).filter(({ start, end }) => {
    while ((waiting.at(-1)?.start ?? Infinity) <= start) {
      exemptUntil = Math.max(exemptUntil, waiting.pop()?.end ?? 0);
    }
    return end > exemptUntil;
  });
}

/** Terms and patterns, less exceptions, in the form that `textGuard` takes. */
export function blockedTextFinder(
  terms: readonly string[],
  patterns: readonly (readonly [type: string, pattern: RegExp])[],
  except: readonly Exception[],
): { find: (text: string) => Finding[]; stream?: Settling } {
  const index = new TermIndex([...terms, ...phrasesOf(except, terms)]);
  const findPatterns = patternsFinder(patterns);
  const exemptPatterns = except
    .filter((exception) => exception instanceof RegExp)
    .map((pattern) => patternFinder(pattern, ""));
  const isException = exceptionMatcher(except);

  function find(text: string): Finding[] {
    const findings = findPatterns(text);
    const phrases: Span[] = [];
    for (const { term, start, end } of index.find(text)) {
      if (term < terms.length) findings.push({ type: "BLOCKED_TERM", start, end });
      else phrases.push({ start, end });
    }
    if (findings.length === 0 || except.length === 0) return findings;
    const exempt = phrases.concat(exemptPatterns.flatMap((findExempt) => findExempt(text)));
    return outside(findings, exempt).filter(
      ({ type, start, end }) => !isException(text.slice(start, end), type),
    );
  }

  // A RegExp may read any distance ahead or behind, so no part of a text is settled before its end.
  const streams = patterns.length + exemptPatterns.length === 0;
  return { find, stream: streams ? { settled: (text) => index.settled(text) } : undefined };
}
