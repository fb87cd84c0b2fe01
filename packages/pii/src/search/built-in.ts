import type { Place } from "@baluster/core";
import { namingReader, tableReader, windowFinder } from "@baluster/core/toolkit";
import { Columns } from "../scan/columns.js";
import type { BuiltInDetector, Site } from "../scan/detector.js";
import { Scanner, type Surroundings } from "../scan/scanner.js";
import { LOOKBEHIND, settled } from "../scan/settled.js";
import { CUE_HEADINGS, isCueHeading, mayOpenTable, REGIONAL_HEADINGS } from "./headings.js";
import type { Part, Sieve } from "./part.js";

/** Tables are read in pieces of this length, and only as far as a detector asks. */
const PIECE = 16_384;
/** A text up to this long is first tested for any sign of a table. */
const SHORT_TEXT = 2048;

const namingOf = namingReader(isCueHeading);

/** The types that have a shape of their own. */
export function builtInPart(
  detectors: readonly BuiltInDetector[],
  regions: Site["regions"],
  sieve: Sieve,
): Part {
  const scanner = new Scanner(detectors, regions);
  const headings = regions.length > 0 ? REGIONAL_HEADINGS : CUE_HEADINGS;
  const newColumns = () => new Columns(tableReader(headings.isWanted, headings));

  function surroundingsOf(text: string, place: Place): Required<Surroundings> {
    let columns: Columns | undefined;
    let read = 0;
    /** No table begins in the lines before this offset. */
    let cleared = 0;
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
        return column && isCueHeading(column) ? column : place.key;
      },
      readTowards,
      cellAt(offset) {
        // The test reads all that is before the offset, so only a short text is worth it.
        if (!columns && text.length <= SHORT_TEXT) {
          const before = text.slice(cleared, offset);
          if (!mayOpenTable(before, headings)) {
            if (before.includes("\n")) cleared += before.lastIndexOf("\n") + 1;
            return undefined;
          }
        }
        while (readTowards(offset));
        return columns?.at(offset);
      },
    };
  }

  return {
    find: (text, place) => sieve(text, scanner.find(text, surroundingsOf(text, place))),
    *findInSteps(text, place, most) {
      return yield* scanner.findInSteps(
        text,
        surroundingsOf(text, place),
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
