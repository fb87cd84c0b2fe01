import { matchesAt, type Site } from "../scan/detector.js";
import type { Ending } from "./candidate.js";
import { contactCue, everydayCue, phoneCue } from "./cues.js";
import { hasPossibleLength, isValidInternational } from "./plans.js";

// A sum, an exponent, a time zone or a version's build number.
const AFTER_OPERAND = /(?<=[\w)\]+]|[\w)\]] (?=\+ ))/y;
const DECIMAL = /^\d+\.\d+(?: |$)/;
const AMOUNT = /^\d{1,3}(?:([ .])\d{3})(?:\1\d{3})+$|^\d+0{6}$/;
const DATE = /^(?:19|20)\d\d-[01]\d-[0-3]\d/;

function isLikely({ written, digits }: Ending, signStandsApart: boolean): boolean {
  if (DECIMAL.test(written)) return /^1\.[2-9]\d\d[2-9]\d{6}$/.test(written);
  if (DATE.test(written) || digits.endsWith("000000000")) return false;
  if (hasPossibleLength(digits)) {
    const mayBeAmount = AMOUNT.test(written) && (digits.length < 11 || digits.endsWith("000"));
    return (digits.length >= 10 && !mayBeAmount) || isValidInternational(digits);
  }
  // Only phone numbers are written like this, so a wrong length is taken for a typo.
  return (
    !signStandsApart &&
    (/\D\d+\D/.test(written) || /^[1-9]\d?[ -]\d{9,}$/.test(written)) &&
    digits.length >= 8 &&
    digits.length <= 15 &&
    !AMOUNT.test(written) &&
    /\d{3}/.test(written)
  );
}

/** The end of a number that starts with `+`. */
export function internationalEnd(site: Site, start: number, endings: readonly Ending[]): number | undefined {
  // A full-length number ends there even if more digits follow. A short one could leave its tail showing.
  const ending =
    endings.find(({ digits }) => digits.length >= 10 && hasPossibleLength(digits)) ??
    endings.find(({ digits }) => digits.length <= 15);
  if (!ending || ending.digits.length < 7) return undefined;
  const { digits, written, end } = ending;
  const isSum =
    matchesAt(AFTER_OPERAND, site.text, start) && !(/^\d{1,3}\D/.test(written) && hasPossibleLength(digits));
  if (!isSum && isLikely(ending, site.text[site.at - 1] === " ")) return end;
  const cued = phoneCue(site, start) ?? contactCue(site, start) ?? everydayCue(site, start);
  return cued === "direct" ||
    (cued && !DECIMAL.test(written) && (digits.length >= 10 || hasPossibleLength(digits)))
    ? end
    : undefined;
}
