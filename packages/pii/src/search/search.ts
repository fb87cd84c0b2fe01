import { type FindAll, type Finding, type Guard, type TextGuardOptions, textGuard } from "@baluster/core";
import { exceptionMatcher } from "@baluster/core/toolkit";
import { DETECTORS } from "../detectors/index.js";
import { fieldPart, fieldTypes } from "../fields/part.js";
import {
  BUILT_IN_TYPES,
  type Detector,
  misuse,
  type PiiOptions,
  type SegmentsDetector,
  type TextDetector,
} from "../options.js";
import { planOf } from "../phone/metadata.js";
import { builtInPart } from "./built-in.js";
import { customDetectors, customPart } from "./custom.js";
import type { Part, Sieve } from "./part.js";
import { batchSearch, segmentPart } from "./segments.js";

/** What a set of options finds. */
export interface Search extends Pick<TextGuardOptions, "find" | "streamFinders" | "dates"> {
  readonly findInSteps: NonNullable<TextGuardOptions["findInSteps"]>;
  readonly findAll: FindAll | undefined;
  /** The types that its options name. */
  readonly types: readonly string[];
  /** A detector of the user's may give any other type. */
  readonly open: boolean;
}

export type Rewriting = Pick<TextGuardOptions, "action" | "replace" | "replaceAll">;

const ADDRESS_RANGE = /^(?:(?:\d+\.){3}\d+|[\da-f]*:[\da-f]*:[\da-f:]*)\/\d+$/i;

const readsSegments = (detector: Detector): detector is SegmentsDetector =>
  "segments" in detector && detector.segments === true;
const readsWhole = (detector: Detector): detector is TextDetector =>
  !("findAll" in detector) && !readsSegments(detector);

function sieveOf(except: PiiOptions["except"]): Sieve {
  if (!except) return (_, findings) => findings;
  if ([except].flat().some((each) => typeof each === "string" && ADDRESS_RANGE.test(each))) {
    throw misuse("except", "a string matches one whole value, so give a range as a RegExp, such as /^10\\./");
  }
  const isExempt = exceptionMatcher(except);
  return (text, findings) =>
    findings.filter(({ type, start, end }) => !isExempt(text.slice(start, end), type));
}

export function createSearch(options: PiiOptions): Search {
  const { entities = BUILT_IN_TYPES, regions = [], fields } = options;
  const custom = customDetectors(options);
  const optedIn = [...custom.flatMap(({ type, types = [] }) => [type, ...types]), ...fieldTypes(fields)];
  const types = new Set([...BUILT_IN_TYPES, ...optedIn]);
  const unknown = entities.find((type) => !types.has(type));
  if (unknown !== undefined) throw misuse("entities", `"${unknown}" is not one of ${[...types].join(", ")}`);
  if (entities.length + optedIn.length === 0) throw misuse("entities", "nothing is left to find");

  const sieve = sieveOf(options.except);
  const builtIn = DETECTORS.filter(({ type }) => entities.includes(type));
  const bySegment = custom.filter(readsSegments);
  const inBatches = custom.filter((detector) => "findAll" in detector);
  const shapes = builtInPart(builtIn, regions.map(planOf), sieve);
  // Where two find the same span, the first names its type: an NHS number beside its cue looks like a phone's.
  const parts: Part[] = [
    ...(bySegment.length > 0 ? [segmentPart(bySegment, sieve)] : []),
    ...custom.filter(readsWhole).map((detector) => customPart(detector, sieve)),
    shapes,
    ...(fields ? [fieldPart(fields, sieve)] : []),
  ];
  const namesItsTypes = custom.every((each) => "pattern" in each || each.types);
  return {
    find: parts.length === 1 ? shapes.find : (text, place) => parts.flatMap(({ find }) => find(text, place)),
    *findInSteps(text, place, most) {
      let found: Finding[] = [];
      for (const part of parts) {
        found = found.concat(yield* part.findInSteps(text, place, most));
        if (found.length > most) break;
      }
      return found;
    },
    findAll: inBatches.length > 0 ? batchSearch(inBatches, sieve) : undefined,
    streamFinders: parts.every(({ stream }) => stream)
      ? () => parts.flatMap(({ stream }) => stream?.() ?? [])
      : undefined,
    // A database client gives a birth date as a Date.
    dates: bySegment.length > 0 || !!fields,
    types: [...types],
    open: !namesItsTypes,
  };
}

/** The text guard of a search. */
export const searchGuard = (
  { find, findInSteps, findAll, streamFinders, dates }: Search,
  rewriting: Rewriting,
): Guard => textGuard({ name: "pii", ...rewriting, find, findInSteps, findAll, streamFinders, dates });
