import type { SegmentDetector } from "@baluster/core/toolkit";
import type { Found } from "./candidates.js";
import { type Keeps, keptAddresses, keptNames } from "./except.js";
import { optionsSchema, readOptions, type TaggerOptions } from "./options.js";
import { findInSegment } from "./segment.js";

function detector(type: string, part: keyof Found, threshold: number, keeps: Keeps): SegmentDetector {
  return {
    type,
    types: [type],
    segments: true,
    find(text, place) {
      const spans: { start: number; end: number }[] = [];
      for (const { start, end, confidence } of findInSegment(text, place)[part]) {
        if (confidence >= threshold && !keeps(text, start, end)) spans.push({ start, end });
      }
      return spans;
    },
  };
}

type Factory = (options?: TaggerOptions) => SegmentDetector;

/** `@baluster/policy` reads the schema, to check a policy file and to describe the options. */
const withSchema = (factory: Factory): Factory => Object.assign(factory, { optionsSchema });

/**
 * A detector for `pii` that finds people's names, as `PERSON`.
 *
 * @example
 * ```ts
 * import { pii } from "@baluster/pii";
 * import { names } from "@baluster/pii-names";
 *
 * pii({ detectors: [names({ except: ["Ada Lovelace"] })] });
 * ```
 */
export const names: (options?: TaggerOptions) => SegmentDetector = /* @__PURE__ */ withSchema(
  (options = {}) => {
    const { threshold, except } = readOptions("names", options);
    return detector("PERSON", "people", threshold, keptNames(except, "PERSON"));
  },
);

/**
 * A detector for `pii` that finds street addresses with their unit, town and postcode, as `STREET_ADDRESS`.
 *
 * @example
 * ```ts
 * import { pii } from "@baluster/pii";
 * import { addresses } from "@baluster/pii-names";
 *
 * pii({ detectors: [addresses({ except: ["1 Harbour Road, Leeds LS1 4AP"] })] });
 * ```
 */
export const addresses: (options?: TaggerOptions) => SegmentDetector = /* @__PURE__ */ withSchema(
  (options = {}) => {
    const { threshold, except } = readOptions("addresses", options);
    return detector("STREET_ADDRESS", "addresses", threshold, keptAddresses(except, "STREET_ADDRESS"));
  },
);
