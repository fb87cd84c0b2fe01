import type { SegmentDetector } from "@baluster/core/toolkit";
import { addressesInLine } from "./addresses/lines.js";
import { type Keeps, keptAddresses, keptNames } from "./except.js";
import { readOptions, type TaggerOptions } from "./options.js";
import { readLine } from "./reading.js";
import { type Finder, findInSegment } from "./segment.js";

function detector(type: string, finder: Finder, threshold: number, keeps: Keeps): SegmentDetector {
  return {
    type,
    types: [type],
    segments: true,
    find: (text, place) =>
      findInSegment(text, place, finder)
        .filter(({ start, end, confidence }) => confidence >= threshold && !keeps(text, start, end))
        .map(({ start, end }) => ({ start, end })),
  };
}

/**
 * A detector for pii that finds people's names, as `PERSON`.
 *
 * @example
 * pii({ detectors: [names({ except: ["Ada Lovelace"] })] });
 */
export function names(options: TaggerOptions = {}): SegmentDetector {
  const { threshold, except } = readOptions("names", options);
  const finder: Finder = { inLine: (line, before) => readLine(line, before).people, skipsThings: true };
  return detector("PERSON", finder, threshold, keptNames(except, "PERSON"));
}

/**
 * A detector for pii that finds street addresses with their unit, town and postcode, as `STREET_ADDRESS`.
 *
 * @example
 * pii({ detectors: [addresses({ except: ["1 Harbour Road, Leeds LS1 4AP"] })] });
 */
export function addresses(options: TaggerOptions = {}): SegmentDetector {
  const { threshold, except } = readOptions("addresses", options);
  const finder: Finder = { inLine: addressesInLine, skipsThings: false };
  return detector("STREET_ADDRESS", finder, threshold, keptAddresses(except, "STREET_ADDRESS"));
}
