import type { GuardContext } from "../contract/context.js";
import type { CommonOptions } from "../contract/guard.js";
import type { Finding, MaybePromise } from "../contract/values.js";
import type { FindAll } from "./find-all.js";
import type { Steps } from "./pace.js";
import type { Place } from "./place.js";
import type { Settling, StreamFinder } from "./stream-finder.js";

/** A finding with its text, as a replacement function gets it. */
export interface Match extends Finding {
  /** The text that was found. */
  readonly value: string;
  /** In a history, the role of the message that holds it. */
  readonly role?: string;
}

/** The options of `textGuard`. */
export interface TextGuardOptions<Deps = unknown> extends CommonOptions {
  /** The guard's name in traces and errors. */
  readonly name: string;
  /** Gives the spans to redact or block in one string, number or key. */
  readonly find: (text: string, place: Place) => readonly Finding[];
  /**
   * `find` as a generator, used for a string of more than 16,384 units. The check can be paused at each `yield`.
   * It must find what `find` does, and may stop once it has more than `most` findings. Default: the string is read
   * as a stream if that is sure to give the same findings, or else by one call of `find`.
   */
  readonly findInSteps?:
    | ((text: string, place: Place, most: number) => Steps<readonly Finding[]>)
    | undefined;
  /** `find` for a model or a service. It gets lines and sentences in batches, and may be awaited. */
  readonly findAll?: FindAll<Deps> | undefined;
  /** Also reads each `Date`, as its ISO text. One with a finding becomes a string. Default: false. */
  readonly dates?: boolean | undefined;
  /** Whether a finding is replaced, or blocks the whole value. Default: "redact". */
  readonly action?: "redact" | "block";
  /** What takes a match's place. Default: its type in brackets. */
  readonly replace?: (value: string, match: Match, context: GuardContext<Deps>) => string;
  /** In place of `replace`: all the replacements of one check at once, which may be awaited. */
  readonly replaceAll?: (
    matches: readonly Match[],
    context: GuardContext<Deps>,
  ) => MaybePromise<readonly string[]>;
  /** How `find` reads a stream. Without it or `streamFinders`, a stream waits for its end. */
  readonly stream?: Settling;
  /** In place of `stream`: makes finders that remember what has gone by. They must find what `find` does. */
  readonly streamFinders?: (() => readonly StreamFinder[]) | undefined;
}

/** The options of a `textGuard` that has `findAll` and needs no `find`. */
export type BatchGuardOptions<Deps = unknown> = Omit<TextGuardOptions<Deps>, "find"> & {
  /** Gives the spans to redact or block in each of a batch of lines and sentences. */
  readonly findAll: FindAll<Deps>;
};

export type Find = TextGuardOptions["find"];
export type FindInSteps = NonNullable<TextGuardOptions["findInSteps"]>;
