import type { Place } from "@baluster/core";
import { namingReader, tableReader, windowFinder } from "@baluster/core/toolkit";
import { Columns } from "../scan/columns.js";
import type { BuiltInDetector, Site } from "../scan/detector.js";
import { namesOtherNumber } from "../scan/other-numbers.js";
import { Scanner, type Surroundings } from "../scan/scanner.js";
import { LOOKBEHIND, settled } from "../scan/settled.js";
import type { Part, Sieve } from "./part.js";

/** Only a heading that could be a cue makes a table, so that neither prose nor a row of names is taken for one. */
const CUE_HEADING =
  /phon|tel|mob|cell|fax|handy|contact|m[óo]vil|ssn|social|\bsin\b|card|\bcc|iban|whatsapp|\bwa_?id|msisdn|\bversion\b|тел|电话|電話|手机|전화/i;
const INSERT = /\b(?:insert|replace) [a-z ]{0,20}into\b/i;
/** Tables are read in pieces of this length, and only as far as a detector asks. */
const PIECE = 2048;

const isCue = (name: string): boolean => CUE_HEADING.test(name);
const namingOf = namingReader(isCue);

/** No cell of a wanted table starts before this offset: a header's line has to end first, or an INSERT to begin. */
function firstCellOf(text: string, heading: RegExp | undefined): number {
  const hasLines = text.includes("\n") || text.includes("\r");
  const insert = text.includes("(") ? text.search(INSERT) : -1;
  if (!hasLines && insert < 0) return Infinity;
  const named = heading ? text.search(heading) : 0;
  if (named < 0) return Infinity;
  const ends = [text.indexOf("\n", named), text.indexOf("\r", named), insert];
  return Math.min(...ends.filter((at) => at >= 0));
}

/** The types that have a shape of their own. */
export function builtInPart(
  detectors: readonly BuiltInDetector[],
  regions: Site["regions"],
  sieve: Sieve,
): Part {
  const scanner = new Scanner(detectors, regions);
  // With regions a number needs no cue, so a heading such as "total" must be able to speak against it.
  const wanted = regions.length > 0 ? (name: string) => isCue(name) || namesOtherNumber(name) : isCue;
  const heading = regions.length > 0 ? undefined : CUE_HEADING;
  const newColumns = () => new Columns(tableReader(wanted));

  function surroundingsOf(text: string, place: Place, firstCell?: number): Required<Surroundings> {
    let columns: Columns | undefined;
    let read = 0;
    function readTowards(offset: number): boolean {
      columns ??= newColumns();
      if (columns.settled > offset || read >= text.length) return false;
      columns.read(text.slice(read, read + PIECE), read + PIECE >= text.length, offset - LOOKBEHIND);
      read += PIECE;
      return true;
    }
    return {
      key() {
        const isCell = place.holder && !place.holder.keys;
        const column = isCell ? namingOf(place)?.fields.at(-1) : undefined;
        return column && isCue(column) ? column : place.key;
      },
      readTowards,
      cellAt(offset) {
        firstCell ??= firstCellOf(text, heading);
        if (offset < firstCell) return undefined;
        while (readTowards(offset));
        return columns?.at(offset);
      },
    };
  }

  return {
    find: (text, place) => sieve(text, scanner.find(text, surroundingsOf(text, place))),
    *findInSteps(text, place, most) {
      // Looking for the first cell would be one long step.
      return yield* scanner.findInSteps(
        text,
        surroundingsOf(text, place, 0),
        (found) => sieve(text, found),
        most,
      );
    },
    // A window shows only the end of a stream, and a header may be any distance back.
    stream() {
      const columns = newColumns();
      const known = columns.follow();
      const inWindows = windowFinder({ settled, lookbehind: LOOKBEHIND }, (window, offset) => {
        const cellAt = (at: number) => {
          const cell = columns.at(offset + at);
          return cell && { start: cell.start - offset, fields: cell.fields };
        };
        return sieve(window, scanner.find(window, { key: () => undefined, cellAt }));
      });
      let done = 0;
      return (chunk, last) => {
        const progress = inWindows(known(chunk, last, done - 3 * LOOKBEHIND), last);
        done = progress.settled;
        return progress;
      };
    },
  };
}
