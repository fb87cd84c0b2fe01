import { windowFinder } from "@baluster/core/toolkit";
import type { BuiltInDetector, Site } from "../scan/detector.js";
import { Scanner } from "../scan/scanner.js";
import { LOOKBEHIND, settled } from "../scan/settled.js";
import { CUE_HEADINGS, REGIONAL_HEADINGS } from "./headings.js";
import type { Part, Sieve } from "./part.js";
import { columnsUnder, TextSurroundings } from "./text-surroundings.js";

/** The types that have a shape of their own. */
export function builtInPart(
  detectors: readonly BuiltInDetector[],
  regions: Site["regions"],
  sieve: Sieve,
): Part {
  const scanner = new Scanner(detectors, regions);
  const headings = regions.length > 0 ? REGIONAL_HEADINGS : CUE_HEADINGS;

  return {
    find: (text, place) => sieve(text, scanner.find(text, new TextSurroundings(text, place, headings))),
    *findInSteps(text, place, most) {
      return yield* scanner.findInSteps(
        text,
        new TextSurroundings(text, place, headings),
        (found) => sieve(text, found),
        most,
      );
    },
    // A window shows only the end of a stream, and a header may be any distance back.
    stream() {
      const columns = columnsUnder(headings);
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
