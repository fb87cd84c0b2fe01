import type { Finding } from "@baluster/core";
import { invalid } from "@baluster/core/toolkit";
import type { DetectedSpan, Detector, PiiOptions } from "../options.js";

/** The user's patterns and detectors, in one form. */
export function customDetectors({ patterns = [], detectors = [] }: PiiOptions): Detector[] {
  const listed: readonly (RegExp | Detector)[] = Array.isArray(patterns)
    ? patterns
    : Object.entries(patterns).map(([type, pattern]) => ({ type, pattern }));
  return [
    ...listed.map((each) => (each instanceof RegExp ? { type: "CUSTOM", pattern: each } : each)),
    ...detectors.map((each) => (typeof each === "function" ? { type: "CUSTOM", find: each } : each)),
  ];
}

/** The findings among what a detector returned for a text. Anything but spans of that text is refused. */
export function findingsOf(
  { type, validate }: Detector,
  text: string,
  spans: readonly DetectedSpan[],
): Finding[] {
  const isSpan = (span: DetectedSpan | undefined) => !!span && span.start >= 0 && span.end <= text.length;
  if (!Array.isArray(spans) || !spans.every(isSpan)) {
    throw invalid(`the detector of ${type} must return a list of { start, end } within the text`);
  }
  const findings = spans.map((span) => ({ type: span.type ?? type, start: span.start, end: span.end }));
  return validate ? findings.filter(({ start, end }) => validate(text.slice(start, end))) : findings;
}
