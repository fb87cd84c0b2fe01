import { matchesAt, type Site } from "../scan/detector.js";
import { isReference } from "../scan/labels.js";
import { isInRow, touchesWord } from "../scan/numbers.js";
import type { Ending } from "./candidate.js";

const PUNCTUATED =
  /^(?:(?:00)?1[ .-]?)?\(?\d{3}(?: ?\)[ .-]{0,3}\d{3}(?:[ .-]| - )?|[ /-]\d{3}-|\.\d{3}\.| - \d{3} - )\d{4}$/;
const LOOSE = /^(?:1[ .-])?[2-9]\d\d(?:[ -]\d{3} |-[2-9]\d\d)\d{4}$/;
const ROUND = /0 \d\d0 \d{3}0$/;
const BEFORE_NUMBER = / {1,8}-?\d/y;

/** The end of a number in one of the shapes of the North American plan, which need no cue. */
export function northAmericanEnd(site: Site, start: number, endings: readonly Ending[]): number | undefined {
  const { text } = site;
  const ending = endings.find(
    ({ written, digits }) => digits.length >= 10 && (PUNCTUATED.test(written) || LOOSE.test(written)),
  );
  if (!ending || isReference(site, start) || (start === site.at && touchesWord(site, start)))
    return undefined;
  const { written, end } = ending;
  if (PUNCTUATED.test(written)) return end;
  // With spaces alone it may be three cells of a table.
  const inRow =
    isInRow(site, start) ||
    (matchesAt(BEFORE_NUMBER, text, end) && !matchesAt(/ \d{3} \d{3} \d{4}\b/y, text, end));
  return inRow || ROUND.test(written) ? undefined : end;
}
