import { type Finding, GuardrailError, type TextGuardOptions } from "@baluster/core";
import {
  type Exception,
  exceptionMatcher,
  type Steps,
  shouldYield,
  withoutPauses,
} from "@baluster/core/toolkit";
import { holdsHiddenText } from "./markup.js";
import type { Accents } from "./options.js";
import { matchesOf, searchPatterns, type TypedPattern } from "./patterns.js";
import { keyOf } from "./spelling.js";
import { TermIndex } from "./term-index.js";

type Span = Pick<Finding, "start" | "end">;

/**
 * The exceptions that are sought as terms are. One that is only another spelling of a term is left out, since it would
 * exempt every spelling of that term: it is compared letter for letter.
 */
function phrasesOf(except: readonly Exception[], terms: readonly string[]): string[] {
  const strings = except.filter((exception) => typeof exception === "string");
  if (strings.length === 0) return [];
  const listed = new Set(terms);
  const keys = new Set(terms.map(keyOf));
  return strings.filter((text) => listed.has(text) || !keys.has(keyOf(text)));
}

/** The findings that lie neither inside one exempt span, nor are an exception themselves. */
function* outside(
  findings: Finding[],
  exempt: Span[],
  isExempt: (finding: Finding) => boolean,
): Steps<Finding[]> {
  const byStart = (a: Span, b: Span) => a.start - b.start;
  const waiting = exempt.sort(byStart).reverse();
  const kept: Finding[] = [];
  let exemptUntil = 0;
  for (const finding of findings.sort(byStart)) {
    while ((waiting.at(-1)?.start ?? Infinity) <= finding.start) {
      exemptUntil = Math.max(exemptUntil, waiting.pop()?.end ?? 0);
    }
    if (finding.end > exemptUntil && !isExempt(finding)) kept.push(finding);
    if (shouldYield()) yield;
  }
  return kept;
}

/** Terms and patterns, less exceptions, in the form that `textGuard` takes. */
export function blockedTextFinder(
  terms: readonly string[],
  patterns: readonly TypedPattern[],
  except: readonly Exception[],
  accents: Accents | undefined,
): Pick<TextGuardOptions, "find" | "findInSteps" | "stream"> {
  const sought = [...terms, ...phrasesOf(except, terms)];
  const index = new TermIndex(sought, accents);
  const exemptPatterns = except.filter((exception) => exception instanceof RegExp);
  const isException = exceptionMatcher(except);

  function* findInSteps(text: string, _?: unknown, most = Infinity): Steps<Finding[]> {
    const findings: Finding[] = [];
    const exempt: Span[] = [];
    // Several readings find the same match, and it must count once against the limit.
    let endsByStart: Map<number, number> | undefined;
    const add = <Found extends Span>(list: Found[], found: Found) => {
      if (list.push(found) <= most) return;
      throw new GuardrailError(
        "the text has more matches than the limit on findings allows (limits.maxFindings)",
      );
    };
    if (patterns.length > 0) yield* searchPatterns(text, patterns, (finding) => add(findings, finding));
    if (sought.length > 0) {
      yield* index.search(text, ({ term, start, end }) => {
        if (term >= terms.length) {
          // A phrase that is found across a link's target must not exempt a term in that target.
          const hides = holdsHiddenText(text.slice(start, end)) && !holdsHiddenText(sought[term] ?? "");
          return hides ? undefined : add(exempt, { start, end });
        }
        endsByStart ??= new Map();
        if (endsByStart.get(start) !== end) add(findings, { type: "BLOCKED_TERM", start, end });
        endsByStart.set(start, end);
      });
    }
    if (findings.length === 0 || except.length === 0) return findings;
    for (const pattern of exemptPatterns) {
      for (const span of matchesOf(pattern, text)) {
        add(exempt, span);
        if (shouldYield()) yield;
      }
    }
    return yield* outside(findings, exempt, ({ type, start, end }) =>
      isException(text.slice(start, end), type),
    );
  }

  // A RegExp may read any distance ahead or behind, so no part of a text is settled before its end.
  const streams = patterns.length + exemptPatterns.length === 0;
  return {
    find: (text) => withoutPauses(findInSteps(text)),
    findInSteps,
    stream: streams ? { settled: (text) => index.settled(text) } : undefined,
  };
}
