import { type Finding, type Folded, fold } from "@baluster/core";
import { type Steps, shouldYield } from "@baluster/core/toolkit";
import { foldInPieces } from "./pieces.js";
import { render, renderings } from "./readings.js";
import type { Report } from "./term-index.js";

/** A pattern, with the type of its findings. */
export type TypedPattern = readonly [type: string, pattern: RegExp];

/** The matches that are not empty, one at a time, whatever the pattern's `g` and `y` flags and its `lastIndex`. */
export function* matchesOf(
  { source, flags }: RegExp,
  text: string,
): Generator<{ start: number; end: number }> {
  for (const { 0: match, index } of text.matchAll(new RegExp(source, `${flags.replace(/[gy]/g, "")}g`))) {
    if (match) yield { start: index, end: index + match.length };
  }
}

/** Tries patterns on the text as it is, without invisible characters and compatibility forms, and as it renders. */
export function* searchPatterns(
  text: string,
  patterns: readonly TypedPattern[],
  report: Report<Finding>,
): Steps<void> {
  // Several readings find the same match, and it is reported once.
  const seen = patterns.map(() => new Map<number, number>());

  function* searchIn(reading?: Folded): Steps<void> {
    if (reading?.text === text) return;
    for (const [at, [type, pattern]] of patterns.entries()) {
      for (const span of matchesOf(pattern, reading?.text ?? text)) {
        const { start, end } = reading?.original(span.start, span.end) ?? span;
        if (seen[at]?.get(start) !== end) report({ type, start, end });
        seen[at]?.set(start, end);
        if (shouldYield()) yield;
      }
      if (shouldYield(text.length)) yield;
    }
  }

  yield* searchIn();
  yield* searchIn(yield* foldInPieces(text, fold));
  for (const way of yield* renderings(text)) yield* searchIn(yield* render(text, way));
}
