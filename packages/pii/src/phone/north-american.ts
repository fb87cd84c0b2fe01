import { isReference } from "../scan/cues.js";
import { matchesAt, type Site } from "../scan/detector.js";
import { followsValue, isQuantity, touchesWord } from "../scan/numbers.js";
import type { Ending } from "./candidate.js";
import { isValidInternational } from "./plans.js";

const PUNCTUATED =
  /^(?:(?:00)?1[ .-]?)?\(?\d{3}(?: ?\)[ .-]{0,3}\d{3}(?:[ .-]| - )?|[ /-]\d{3}-|\.\d{3}\.| - \d{3} - )\d{4}$/;
const LOOSE = /^(?:1[ .-])?[2-9]\d\d(?:[ .-][2-9]\d\d[ .-]|-[2-9]\d\d)\d{4}$/;
const AFTER_NUMBER = /(?<=\d {1,8})/y;
const BEFORE_NUMBER = / {1,8}-?\d/y;

/** The end of a number in one of the shapes of the North American plan, which need no cue. */
export function northAmericanEnd(site: Site, start: number, endings: readonly Ending[]): number | undefined {
  const { text } = site;
  const ending = endings.find(({ written }) => PUNCTUATED.test(written) || LOOSE.test(written));
  if (!ending || isReference(site, start) || (start === site.at && touchesWord(site, start)))
    return undefined;
  const { written, digits, end } = ending;
  if (PUNCTUATED.test(written)) return end;
  // With spaces alone it may be three cells of a table.
  const inRow =
    (matchesAt(AFTER_NUMBER, text, start) && !followsValue(site, start)) ||
    (matchesAt(BEFORE_NUMBER, text, end) && !matchesAt(/ \d{3} \d{3} \d{4}\b/y, text, end));
  return !inRow && !isQuantity(site, end) && isValidInternational(`1${digits.slice(-10)}`) ? end : undefined;
}
