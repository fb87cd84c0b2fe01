import { type Finding, failure, type Place, type Settling } from "@baluster/core";
import { namingReader, patternFinder, tableReader, windowFinder } from "@baluster/core/toolkit";
import type { TextDetector } from "../options.js";
import { Columns, mayHoldTable, STEP } from "../scan/columns.js";
import { namesOtherNumber } from "../scan/other-numbers.js";
import type { Scanner, Surroundings } from "../scan/scanner.js";
import { LOOKBEHIND, settled } from "../scan/settled.js";
import { findingsOf } from "./custom.js";
import type { Part, Sieve } from "./part.js";

/** Only a heading that could be a cue makes a table, so that neither prose nor a row of names is taken for one. */
const CUE_HEADING =
  /phon|tel|mob|cell|fax|handy|contact|m[óo]vil|ssn|social|\bsin\b|card|\bcc|iban|whatsapp|\bwa_?id|msisdn|^version$|тел|电话|電話|手机|전화/i;

type Wanted = (heading: string) => boolean;

const isCue = (name: string): boolean => CUE_HEADING.test(name);
const namingOf = namingReader(isCue);

function customFinder(detector: TextDetector): (text: string, place: Place) => Finding[] {
  const find = "pattern" in detector ? patternFinder(detector.pattern, detector.type) : detector.find;
  return (text, place) => {
    const spans = find(text, place);
    if (Array.isArray(spans)) return findingsOf(detector, text, spans);
    throw failure(`the detector of ${detector.type} must return a list of { start, end }`);
  };
}

function settling(custom: readonly TextDetector[]): Required<Settling> | undefined {
  const reach = Math.max(0, ...custom.map(({ maxLength }) => maxLength ?? Infinity));
  if (reach === Infinity) return undefined;
  if (reach === 0) return { settled, lookbehind: LOOKBEHIND };
  return { settled: (text) => settled(text.slice(0, -reach)), lookbehind: Math.max(LOOKBEHIND, 2 * reach) };
}

/** Reads tables only as far as it is asked, which for most texts is not at all. */
function surroundingsOf(text: string, place: Place, wanted: Wanted): Surroundings {
  let columns: Columns | false | undefined;
  let read = 0;
  return {
    key() {
      const isCell = place.holder && !place.holder.keys;
      const heading = isCell ? namingOf(place)?.fields.at(-1) : undefined;
      return heading && isCue(heading) ? heading : place.key;
    },
    cellAt(offset) {
      columns ??= mayHoldTable(text) && new Columns(tableReader(wanted));
      if (!columns) return undefined;
      for (; columns.settled <= offset && read < text.length; read += STEP) {
        columns.read(text.slice(read, read + STEP), read + STEP >= text.length, offset - LOOKBEHIND);
      }
      return columns.at(offset);
    },
  };
}

/** The built-in detectors, and those of the user's that read a text whole. */
export function patternPart(
  builtIn: Scanner,
  custom: readonly TextDetector[],
  sieve: Sieve,
  hasRegions: boolean,
): Part {
  // With regions a number needs no cue, so a heading such as "total" must be able to speak against it.
  const wanted: Wanted = hasRegions ? (name) => isCue(name) || namesOtherNumber(name) : isCue;
  const finders = custom.map(customFinder);
  const find = (text: string, place: Place, surroundings: Surroundings) =>
    sieve(
      text,
      finders.length === 0
        ? builtIn(text, surroundings)
        : [...finders.flatMap((each) => each(text, place)), ...builtIn(text, surroundings)],
    );
  const windows = settling(custom);

  return {
    find: (text, place) => find(text, place, surroundingsOf(text, place, wanted)),
    // A window shows only the end of a stream, and a header may be any distance back.
    stream:
      windows &&
      (() => {
        const columns = new Columns(tableReader(wanted));
        const known = columns.follow();
        const inWindows = windowFinder(windows, (window, offset) => {
          const cellAt = (at: number) => {
            const cell = columns.at(offset + at);
            return cell && { start: cell.start - offset, fields: cell.fields };
          };
          return find(window, { kind: "string", fields: [] }, { key: () => undefined, cellAt });
        });
        let done = 0;
        return (chunk, last) => {
          const progress = inWindows(known(chunk, last, done - 3 * windows.lookbehind), last);
          done = progress.settled;
          return progress;
        };
      }),
  };
}
