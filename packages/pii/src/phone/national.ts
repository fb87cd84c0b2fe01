import type { Site } from "../scan/detector.js";
import { isReference } from "../scan/labels.js";
import { isInRow, touchesWord } from "../scan/numbers.js";
import type { Ending } from "./candidate.js";
import { contactCue, isHinted, isIntroduced, isLabelledAfter, phoneCue } from "./cues.js";
import { hasPossibleLength, isValidIn } from "./plans.js";

const YEAR = "(?:19|20)\\d\\d";
const SOMETHING_ELSE = new RegExp(
  [
    `^${YEAR}([./-])[01]?\\d\\1[0-3]?\\d(?: |$)`,
    `^[0-3]?\\d([./-])[0-3]?\\d\\2(?:${YEAR}|\\d\\d$)`,
    `^${YEAR} ?[/-] ?${YEAR}(?: |$)`,
    "^\\d\\d?[.:]\\d\\d ?- ?\\d\\d?[.:]\\d\\d$", // opening hours
    "^\\d+\\.\\d\\d?(?: |$)", // an amount
    "^(?:0|[1-9]\\d?)\\.\\d+(?: |$)", // a measurement
    `^\\d\\d?/${YEAR}$`,
  ].join("|"),
);
// Only a label makes a phone number of a decimal, a round range, a version or a row of small numbers.
const DOUBTFUL =
  /^\d+\.\d+$|\.\d+ |^\d+0 ?- ?\d+0$|^\d{1,2}(?:[ .]\d{3})+$|000$|\b\d\D+\d\b|^\d+\/\d+$|\.\d\b/;
// Ten digits as in North America, or with the leading 0 of most other countries.
const LIKELY_UNGROUPED = /^(?:1?[2-9]\d\d[2-9]\d{6}|0[1-9]\d{7,9}|00[1-9]\d{8,12})$/;
// No amount, date or id starts with one 0 and comes in groups like these.
const WITH_TRUNK_PREFIX = /^0[1-9]\d{0,3}(?:[ ()./-]{1,3}\d{2,8}){1,4}$/;
const TIMESTAMP_OR_ADDRESS = /^(?:1\d{9}|20\d\d[01]\d[0-3]\d+|00\d+)$/;
const EXIT_CODE = /^(?:00|011[ -])[ -]?(?=[1-9]\d{0,2}(?:[ -][1-9]| ?\())(?!\d\d(?: \d{4})+$)/;

function isCued(site: Site, start: number, { written, digits, end }: Ending): boolean {
  const grouped = written !== digits;
  const named = phoneCue(site, start);
  if (named === "direct") return digits.length >= 7 || grouped;
  if (digits.length < 7 || touchesWord(site, start)) return false;
  const typical =
    digits.length >= 9 &&
    digits.length <= 12 &&
    WITH_TRUNK_PREFIX.test(written) &&
    !/^\d+\.\d+$/.test(written);
  if (!typical && DOUBTFUL.test(written)) return false;
  if (isLabelledAfter(site, end) || (typical && isHinted(site, start))) return true;
  if (grouped) return !!(named ?? contactCue(site, start));
  const likely = LIKELY_UNGROUPED.test(digits);
  if (isIntroduced(site, start)) {
    const possible = digits.length >= 8 && digits.length <= 12 && !TIMESTAMP_OR_ADDRESS.test(digits);
    return (likely || possible) && !!(named ?? contactCue(site, start));
  }
  return likely && (!!named || contactCue(site, start) === "direct");
}

function isDialledAbroad({ written, digits }: Ending): boolean {
  const exit = EXIT_CODE.exec(written)?.[0].replace(/\D/g, "");
  return (
    !!exit &&
    digits.length >= 12 &&
    /\d{3}$| \d\d$/.test(written) &&
    hasPossibleLength(digits.slice(exit.length))
  );
}

/** The end of a number with no `+`: beside a cue, after an exit code, or valid in one of the regions. */
export function nationalEnd(site: Site, start: number, endings: readonly Ending[]): number | undefined {
  const ending = endings.find(({ digits }) => digits.length <= 15);
  if (!ending || SOMETHING_ELSE.test(ending.written)) return undefined;
  if (isCued(site, start, ending)) return ending.end;
  if (isInRow(site, start) || touchesWord(site, start)) return undefined;
  const found = endings.find(
    (each) =>
      isDialledAbroad(each) ||
      (each.digits.length >= 7 &&
        site.regions.some((region) => !/^\d+\.\d+$/.test(each.written) && isValidIn(region, each.digits))),
  );
  return found && !isReference(site, start) ? found.end : undefined;
}
