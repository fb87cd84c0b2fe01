import type { FindAll, Finding, GuardContext, Match, Place, SegmentPlace } from "@baluster/core";
import type { Exception } from "@baluster/core/toolkit";
import { DETECTORS, type PiiType } from "./detectors/index.js";

/** A span that a detector found. Its type defaults to the detector's. */
export type DetectedSpan = Pick<Finding, "start" | "end"> & {
  /** The type of this span, such as "PERSON". Default: the detector's. */
  readonly type?: string;
};

interface DetectorBase {
  /** The type of its findings, such as "EMPLOYEE_ID". A span may name another. */
  readonly type: string;
  /** Every type that its spans can have. With tokens, other names in brackets are then left alone. */
  readonly types?: readonly string[];
  /** Keeps only the values that it passes, as with a checksum. */
  readonly validate?: (value: string) => boolean;
  /**
   * The most text that one match takes, with what it looks at around it. A stream holds this much back. Without
   * it, a stream waits for its end, unless the detector has a `pattern` whose reach is limited.
   */
  readonly maxLength?: number;
}

/** A detector that reads each text whole. */
export type TextDetector = DetectorBase &
  (
    | {
        /** Each match is a finding. */
        readonly pattern: RegExp;
      }
    | {
        /** Gives the spans to hide in a text. */
        readonly find: (text: string, place: Place) => readonly DetectedSpan[];
      }
  );

/** A detector that reads one line or sentence at a time. It needs no `maxLength` to stream. */
export type SegmentsDetector = DetectorBase & {
  /** Marks `find` as one that takes a line or sentence. */
  readonly segments: true;
  /** Gives the spans to hide in one line or sentence. */
  readonly find: (text: string, place: SegmentPlace) => readonly DetectedSpan[];
};

/** A detector that asks a model or a service about batches of lines and sentences. */
export type BatchDetector = DetectorBase & {
  /** Gives one list of spans for each text of a batch. It may be asynchronous. */
  readonly findAll: FindAll<unknown, DetectedSpan>;
};

/** A type of your own, found by a RegExp, a function, or a model or service. */
export type Detector = TextDetector | SegmentsDetector | BatchDetector;

/** What to find: the options of `findPii`, which `pii` takes too. */
export interface FindPiiOptions {
  /** The built-in types to find. Default: all. Fields, patterns and detectors always run. */
  readonly entities?: readonly (PiiType | (string & {}))[];
  /** Countries, such as "GB", whose national phone numbers need no cue. */
  readonly regions?: readonly string[];
  /** RegExps by type. A RegExp in a list has the type CUSTOM. */
  readonly patterns?: Readonly<Record<string, RegExp>> | readonly (RegExp | Detector)[];
  /** More types: those of `@baluster/pii-names` and `@baluster/pii-ids`, or your own. */
  readonly detectors?: readonly (Detector | ((text: string, place: Place) => readonly Finding[]))[];
  /**
   * Also finds values by the field, column or label that holds them, such as `first_name` or `dob`. An object
   * adds names of your own, by type, to the built-in ones. Default: false.
   */
  readonly fields?: boolean | Readonly<Record<string, readonly string[]>>;
  /** Values to let through: whole strings, RegExps, or functions of the value and its type. */
  readonly except?: Exception | readonly Exception[];
}

/** Where tokens turn back into values. */
export interface RevealOptions {
  /** By tool name or glob, the paths of the arguments in which tokens turn back into values. */
  readonly tools?: Readonly<Record<string, readonly string[]>>;
  /** Which tokens turn back in the reply: those for values that the user typed, or all. Default: none. */
  readonly output?: "own" | "all";
  /** Names or globs of the tools whose results count as the user's own, such as a look-up of their account. */
  readonly ownTools?: readonly string[];
}

/** Gives the text that takes a value's place. */
export type Replacer = (value: string, match: Match, context: GuardContext) => string;

/** The options of `pii`. */
export interface PiiOptions extends FindPiiOptions {
  /** Whether to replace what is found, or to block the whole text. Default: "redact". */
  readonly action?: "redact" | "block";
  /**
   * What takes a value's place: its type in brackets ("label"), stars and its last characters ("mask"), a
   * reversible token ("token"), or what a function gives. Default: "label".
   */
  readonly replacement?: "label" | "mask" | "token" | Replacer;
  /** Where tokens turn back into values. */
  readonly reveal?: RevealOptions;
  /** How many milliseconds a token lasts after its last use. Default: 24 hours. */
  readonly tokenTtlMs?: number;
}

export const BUILT_IN_TYPES: readonly string[] = [...new Set(DETECTORS.map(({ type }) => type))];

export const misuse = (option: string, problem: string): TypeError =>
  new TypeError(`[baluster] pii: option "${option}": ${problem}`);
