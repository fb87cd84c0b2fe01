import { isReference } from "../scan/cues.js";
import { matchesAt, type Site } from "../scan/detector.js";
import { followsValue, isQuantity, touchesWord } from "../scan/numbers.js";
import type { Ending } from "./candidate.js";
import { contactCue, isLabelledAfter, phoneCue } from "./cues.js";
import { hasPossibleLength, isValidIn } from "./plans.js";

const YEAR = "(?:19|20)\\d\\d";
const SOMETHING_ELSE = new RegExp(
  [
    `^${YEAR}([./-])[01]?\\d\\1[0-3]?\\d(?: |$)`,
    `^[0-3]?\\d([./-])[0-3]?\\d\\2(?:${YEAR}|\\d\\d$)`,
    `^${YEAR} ?[/-] ?${YEAR}(?: |$)`,
    "^\\d\\d?[.:]\\d\\d ?- ?\\d\\d?[.:]\\d\\d$", // opening hours
    "^\\d+\\.\\d\\d?(?: |$)", // an amount
  ].join("|"),
);
// Only a label makes a phone number of a decimal, a round range, a version or a row of small numbers.
const DOUBTFUL =
  /^\d+\.\d+$|\.\d+ |^\d+0 ?- ?\d+0$|^\d{1,2}(?:[ .]\d{3})+$|000$|\b\d\D+\d\b|^\d+\/\d+$|\.\d\b/;
// Ten digits as in North America, or with the leading 0 of most other countries.
const LIKELY_UNGROUPED = /^(?:1?[2-9]\d\d[2-9]\d{6}|0[1-9]\d{7,9}|00[1-9]\d{8,12})$/;
const EXIT_CODE = /^(?:00|011[ -])[ -]?(?=[1-9]\d{0,2}[ (-])/;
const AFTER_NUMBER = /(?<=\d )/y;

function isCued(site: Site, start: number, { written, digits, end }: Ending): boolean {
  const grouped = written !== digits;
  const named = phoneCue(site, start);
  if (named === "direct") return digits.length >= 7 || grouped;
  if (digits.length < 7 || touchesWord(site, start) || DOUBTFUL.test(written)) return false;
  if (isLabelledAfter(site, end)) return true;
  if (!grouped && !LIKELY_UNGROUPED.test(digits)) return false;
  if (named) return true;
  const hinted = contactCue(site, start);
  return hinted === "direct" || (!!hinted && grouped);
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
  if (!ending || SOMETHING_ELSE.test(ending.written) || isQuantity(site, ending.end)) return undefined;
  const inRow = matchesAt(AFTER_NUMBER, site.text, start) && !followsValue(site, start);
  if (isCued(site, start, ending)) return ending.end;
  if (inRow || touchesWord(site, start)) return undefined;
  const found = endings.find(
    (each) =>
      isDialledAbroad(each) ||
      (each.digits.length >= 7 &&
        site.regions.some((region) => !/^\d+\.\d+$/.test(each.written) && isValidIn(region, each.digits))),
  );
  return found && !isReference(site, start) ? found.end : undefined;
}
