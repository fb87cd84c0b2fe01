import { type Finding, failure, type Place } from "@baluster/core";
import { invalid, patternFinder, windowFinder } from "@baluster/core/toolkit";
import type { DetectedSpan, Detector, PiiOptions, TextDetector } from "../options.js";
import { LOOKBEHIND, settled } from "../scan/settled.js";
import { type Part, readPaced, type Sieve } from "./part.js";
import { patternStream } from "./pattern-stream.js";
import { reachOf } from "./reach.js";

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

/** A RegExp or a function of the user's, which reads each text whole. */
export function customPart(detector: TextDetector, sieve: Sieve): Part {
  const { type, maxLength } = detector;
  const spansIn = "pattern" in detector ? patternFinder(detector.pattern, type) : detector.find;
  function find(text: string, place: Place): Finding[] {
    const spans = spansIn(text, place);
    if (Array.isArray(spans)) return sieve(text, findingsOf(detector, text, spans));
    throw failure(`the detector of ${type} must return a list of { start, end }`);
  }

  const pattern = "pattern" in detector ? detector.pattern : undefined;
  const reach = pattern && reachOf(pattern);
  const exactly =
    reach &&
    (() =>
      patternStream(pattern, reach, (text, start, end) =>
        sieve(text, findingsOf(detector, text, [{ start, end }])),
      ));
  const inWindows = maxLength
    ? () =>
        windowFinder(
          {
            settled: (text) => settled(text.slice(0, -maxLength)),
            lookbehind: Math.max(LOOKBEHIND, 2 * maxLength),
          },
          (window) => find(window, { kind: "string", fields: [] }),
        )
    : undefined;
  return {
    find,
    *findInSteps(text, place, most) {
      return exactly ? yield* readPaced(text, exactly(), most) : find(text, place);
    },
    // The user's `maxLength` may hold back less than a line.
    stream: inWindows ?? exactly,
  };
}
