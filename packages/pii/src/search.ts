import { type Finding, failure, type Settling } from "@baluster/core";
import { exceptionMatcher, patternFinder } from "@baluster/core/toolkit";
import { DETECTORS } from "./detectors/index.js";
import { BUILT_IN_TYPES, type Detector, type FindPiiOptions, misuse } from "./options.js";
import { type Finder, scanner } from "./scan/scanner.js";
import { LOOKBEHIND, settled } from "./scan/settled.js";

/** What a set of options finds. */
export interface Search {
  /** Its findings are in no order, and may overlap. */
  readonly find: Finder;
  /** Undefined if a stream must wait for its end. */
  readonly stream: Settling | undefined;
  /** Whether a finding could have this type. */
  readonly knows: (type: string) => boolean;
}

type Custom = NonNullable<FindPiiOptions["detectors"]>[number];

const ADDRESS_RANGE = /^(?:(?:\d+\.){3}\d+|[\da-f]*:[\da-f]*:[\da-f:]*)\/\d+$/i;

function customDetectors({ patterns = [], detectors = [] }: FindPiiOptions): Custom[] {
  const listed: readonly (RegExp | Detector)[] = Array.isArray(patterns)
    ? patterns
    : Object.entries(patterns).map(([type, pattern]) => ({ type, pattern }));
  return [
    ...listed.map((each) => (each instanceof RegExp ? { type: "CUSTOM", pattern: each } : each)),
    ...detectors,
  ];
}

function customFinder(detector: Custom): (text: string) => readonly Finding[] {
  if (typeof detector === "function") return customFinder({ type: "CUSTOM", find: detector });
  const { type, validate } = detector;
  const find = "pattern" in detector ? patternFinder(detector.pattern, type) : detector.find;
  return (text) => {
    const spans = find(text);
    if (!Array.isArray(spans)) throw failure(`the detector of ${type} must return a list of { start, end }`);
    const findings = spans.map((span) => ({ type: span.type ?? type, start: span.start, end: span.end }));
    return validate ? findings.filter(({ start, end }) => validate(text.slice(start, end))) : findings;
  };
}

function settling(custom: readonly Custom[]): Settling | undefined {
  const reach = Math.max(
    0,
    ...custom.map((each) => (typeof each === "function" ? Infinity : (each.maxLength ?? Infinity))),
  );
  if (reach === Infinity) return undefined;
  if (reach === 0) return { settled, lookbehind: LOOKBEHIND };
  return { settled: (text) => settled(text.slice(0, -reach)), lookbehind: Math.max(LOOKBEHIND, 2 * reach) };
}

export function createSearch(options: FindPiiOptions): Search {
  const { entities = BUILT_IN_TYPES, regions = [], except } = options;
  const custom = customDetectors(options);
  const types = new Set([...BUILT_IN_TYPES, ...custom.flatMap((each) => ("type" in each ? each.type : []))]);
  const unknown = entities.find((type) => !types.has(type));
  if (unknown !== undefined) throw misuse("entities", `"${unknown}" is not one of ${[...types].join(", ")}`);
  if (entities.length + custom.length === 0) throw misuse("entities", "nothing is left to find");

  if ([except].flat().some((each) => typeof each === "string" && ADDRESS_RANGE.test(each))) {
    throw misuse("except", "a string matches one whole value, so give a range as a RegExp, such as /^10\\./");
  }

  const builtIn = scanner(
    DETECTORS.filter(({ type }) => entities.includes(type)),
    regions,
  );
  const finders = custom.map(customFinder);
  const findAll: Finder =
    finders.length === 0
      ? builtIn
      : (text, surroundings) => [...finders.flatMap((find) => find(text)), ...builtIn(text, surroundings)];
  const isExempt = exceptionMatcher(except);
  const namesItsTypes = custom.every((each) => "pattern" in each);
  return {
    find: except
      ? (text, surroundings) =>
          findAll(text, surroundings).filter(
            ({ type, start, end }) => !isExempt(text.slice(start, end), type),
          )
      : findAll,
    stream: settling(custom),
    knows: (type) => types.has(type) || !namesItsTypes,
  };
}
