import {
  type CommonOptions,
  defineGuard,
  type Finding,
  type Guard,
  type Place,
  textGuard,
} from "@baluster/core";
import {
  exceptionMatcher,
  patternFinder,
  readInSteps,
  type Steps,
  windowFinder,
} from "@baluster/core/toolkit";
import { scanPlain } from "./escaped.js";
import { findInField, tableFinder } from "./fields.js";
import { JSON_NUMBER } from "./forms/assignment.js";
import { options, type SecretsOptions } from "./options.js";
import { type Scan, scan } from "./scan.js";

type Keep = (text: string, findings: readonly Finding[]) => readonly Finding[];

/** A table has several lines, unless it is in SQL's INSERT. */
const MAY_HOLD_TABLE = /[\r\n]|(?:insert|replace|ignore) +into/i;

/** Remembers the last scan. A text with no escapes is its own plain form, and a stream asks twice for each window. */
function remembering(scanner: (text: string) => Scan): (text: string) => Scan {
  let last: [text: string, scan: Scan] | undefined;
  return (text) => {
    if (last?.[0] !== text) last = [text, scanner(text)];
    return last[1];
  };
}

function findInText(text: string): readonly Finding[] {
  const scanOnce = remembering(scan);
  const { findings, hasKeyword } = scanOnce(text);
  const inPlain = scanPlain(text, scanOnce).findings;
  const inTables = hasKeyword && MAY_HOLD_TABLE.test(text) ? tableFinder()(text, true).findings : [];
  return findings.concat(inPlain === findings ? [] : inPlain, inTables);
}

/** The finders that read a stream as `findInText` reads the whole. */
function streamFinders(keep: Keep) {
  const asWritten = remembering(scan);
  const windows = [asWritten, remembering((text) => scanPlain(text, asWritten))].map((scanner) =>
    windowFinder({ settled: (text) => scanner(text).settled }, (text) => keep(text, scanner(text).findings)),
  );
  return [...windows, tableFinder(keep)];
}

/** Reads a long text in pieces. The finders take turns on each piece, so that they can share its scan. */
function* findInLongText(text: string, keep: Keep, most: number): Steps<Finding[]> {
  const readers = streamFinders(keep).map((finder) => ({ finder, found: [] as Finding[] }));
  const together = (piece: string, last: boolean) => {
    // Both scans find most secrets, and each must count once towards the runner's limit.
    const fresh = new Map<string, Finding>();
    for (const { finder, found } of readers) {
      for (const finding of finder(piece, last).findings) {
        const span = `${finding.start}-${finding.end}`;
        if (!fresh.has(span)) found.push(finding);
        fresh.set(span, finding);
      }
    }
    return { findings: [...fresh.values()], settled: 0 };
  };
  yield* readInSteps(text, [together], most);
  return readers.flatMap(({ found }) => found);
}

function replace(value: string, { type }: Finding): string {
  const [sign = "", quote = ""] = JSON_NUMBER.exec(value) ?? [];
  return `${sign}${quote}[${type}]${quote}`;
}

/**
 * Redacts or blocks API keys, tokens, private keys, session cookies and passwords, in input, replies and tool
 * results.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { secrets } from "@baluster/secrets";
 *
 * const runner = createRunner({ guards: [secrets()] });
 * const result = await runner.checkInput("Why does postgres://app:hunter2@db/shop time out?");
 * if (result.action === "transform") console.log(result.value);
 * // => Why does postgres://app:[PASSWORD]@db/shop time out?
 * ```
 */
export const secrets: (options?: SecretsOptions & CommonOptions) => Guard = defineGuard({
  name: "secrets",
  options,
  create({ action, patterns = [], except }) {
    const own = Object.entries(patterns).map(([type, pattern]) =>
      patternFinder(pattern, Array.isArray(patterns) ? "SECRET" : type),
    );
    const isExcepted = exceptionMatcher(except);
    const keep: Keep = (text, findings) =>
      except === undefined
        ? findings
        : findings.filter(
            ({ type, start, end }) => !isExcepted(text.slice(start, end).replace(JSON_NUMBER, ""), type),
          );
    const findOthers = (text: string, place: Place) =>
      findInField(text, place).concat(...own.map((find) => find(text)));

    return textGuard({
      name: "secrets",
      action,
      find: (text, place) => keep(text, findInText(text).concat(findOthers(text, place))),
      *findInSteps(text, place, most): Steps<readonly Finding[]> {
        const found = yield* findInLongText(text, keep, most);
        return found.concat(keep(text, findOthers(text, place)));
      },
      replace,
      streamFinders: own.length > 0 ? undefined : () => streamFinders(keep),
    });
  },
});
