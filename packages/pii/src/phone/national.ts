import type { Site } from "../scan/detector.js";
import { isReference } from "../scan/labels.js";
import { isInRow, touchesWord } from "../scan/numbers.js";
import type { Ending } from "./candidate.js";
import {
  contactCue,
  everydayCue,
  isAddressOfMessage,
  isHinted,
  isIntroduced,
  isLabelledAfter,
  phoneCue,
} from "./cues.js";
import { hasPossibleLength } from "./plans.js";
import { regionalEnd } from "./regional.js";

const YEAR = "(?:19|20)\\d\\d";
const SOMETHING_ELSE = new RegExp(
  [
    `^${YEAR}([./-])[01]?\\d\\1[0-3]?\\d(?: |$)`,
    `^[0-3]?\\d([./-])[0-3]?\\d\\2(?:${YEAR}|\\d\\d$)`,
    `^${YEAR} ?[/-] ?${YEAR}(?: |$)`,
    "^\\d\\d?[.:]\\d\\d ?- ?\\d\\d?[.:]\\d\\d$", // opening hours
    "^[1-9]\\d*\\.\\d\\d?(?: |$)", // an amount
    "^(?:0|[1-9]\\d?)\\.\\d+(?: |$)", // a measurement
    `^\\d\\d?/${YEAR}$`,
    "^\\d-\\d{8}$", // a revision and its date
  ].join("|"),
);
// Only a label makes a phone number of a decimal, a round range, a version or a row of small numbers.
const DOUBTFUL =
  /^\d+\.\d+$|\.\d+ |^\d+0 ?- ?\d+0$|^\d{1,2}(?:[ .]\d{3})+$|000$|\b\d\D+\d\b|^\d+\/\d+$|\.\d\b/;
// Ten digits as in North America, or with the leading 0 of most other countries.
const LIKELY_UNGROUPED = /^(?:1?[2-9]\d\d[2-9]\d{6}|0[1-9]\d{7,9}|00[1-9]\d{8,12})$/;
// The limits of 32-bit integers, and their neighbours.
const INTEGER_LIMIT = /^(?:214748|429496|858993)\d{4}$/;
// No amount, date or id starts with one 0 and comes in groups like these.
const WITH_TRUNK_PREFIX = /^(?!\d+\.\d+$)(?=(?:\D*\d){9,12}$)0[1-9]\d{0,3}(?:[ ()./-]{1,3}\d{2,8}){1,4}$/;
const WITH_AREA_IN_BRACKETS = /^(?:0[1-9]\d{0,3}\) ?\d{3,4}[ -]?\d{3,4}|[1-9]\d\) ?\d{4,5}-\d{4})$/;
const IN_PAIRS = /^[2-9]\d\d?([ -])\d{2,3}\1\d\d\1\d\d$/;
const TIMESTAMP_OR_ADDRESS = /^(?:1\d{9}|20\d\d[01]\d[0-3]\d+|00\d+)$/;
// pandas writes the whole numbers of a column as floats if one is missing.
const WHOLE_FLOAT = /^\d{7,}\.0$/;
const EXIT_CODE = /^(?:00|011[ -])[ -]?(?=[1-9]\d{0,2}(?:[ -][1-9]| ?\())(?!\d\d(?: \d{4})+$)/;

function isCued(site: Site, start: number, { written, digits, end }: Ending): boolean {
  const grouped = written !== digits;
  if (digits.length < 7 && !grouped) return false;
  const named = phoneCue(site, start);
  if (named === "direct") return true;
  if (digits.length < 7 || touchesWord(site, start) || INTEGER_LIMIT.test(written)) return false;
  const typical = WITH_TRUNK_PREFIX.test(written) || IN_PAIRS.test(written);
  if (!typical && DOUBTFUL.test(written)) return false;
  if (isLabelledAfter(site, end)) return true;
  const likely = typical || (digits.length >= 10 && LIKELY_UNGROUPED.test(written));
  // Any count or id may have ten digits. A leading 0 or the usual groups are what set a phone number apart.
  const distinct = typical || (likely && (grouped || digits[0] === "0"));
  if (likely && isHinted(site, start, distinct)) return true;
  if (!grouped && isAddressOfMessage(site, start, digits)) return true;
  const introduced = isIntroduced(site, start);
  const cued = () =>
    named ?? contactCue(site, start) ?? (distinct || introduced ? everydayCue(site, start) : undefined);
  if (grouped || likely) return !!cued();
  if (digits.length < 8 || digits.length > 12 || TIMESTAMP_OR_ADDRESS.test(digits)) return false;
  return introduced ? !!cued() : digits[0] === "0" && cued() === "direct";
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

/** The end of a number with no `+`: beside a cue, after an exit code or a bracketed area code, or valid in a region. */
export function nationalEnd(site: Site, start: number, endings: readonly Ending[]): number | undefined {
  const ending = endings.find(({ digits }) => digits.length <= 15);
  if (ending && WHOLE_FLOAT.test(ending.written) && phoneCue(site, start) === "direct") return ending.end;
  if (!ending || SOMETHING_ELSE.test(ending.written)) return undefined;
  if (isCued(site, start, ending)) return ending.end;
  if (isInRow(site, start) || touchesWord(site, start)) return undefined;
  const found = endings.find(
    (each) => isDialledAbroad(each) || (start < site.at && WITH_AREA_IN_BRACKETS.test(each.written)),
  );
  const end = found?.end ?? regionalEnd(site, start, endings);
  return end && !isReference(site, start) ? end : undefined;
}
