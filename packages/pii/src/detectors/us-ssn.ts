import { cue, isReference } from "../scan/cues.js";
import { type BuiltInDetector, endOf } from "../scan/detector.js";
import { continuesNumber, digitsOf, goesOn, NUMBER, touchesWord } from "../scan/numbers.js";

const SHAPE = /\d{3}(?:(?:[ .-]| - )?\d\d(?:[ .-]| - )?\d{4}|[ -]\d{3}[ -]\d{3})/y;
const NEVER_ISSUED = /^(?:000|666|\d{3}00|\d{5}0000)/;
// Numbers from 900 are taxpayer numbers, which need a cue.
const UNMISTAKABLE = /^[0-8]\d\d-\d\d-\d{4}$/;

const ssnCue =
  cue(`ssns? ss(?=#) social_sec(?:urity)? soc\\.?_sec (?:my|his|her|your)_social social_(?:number|num|no)
  i?tin tax(?:payer)?_id(?:entification)? sozialversicherungsnummer s[ée]curit[ée]_sociale segur(?:o|idad)_social`);

export const usSsn: BuiltInDetector<"US_SSN"> = {
  type: "US_SSN",
  anchor: NUMBER,
  read(site) {
    const { text, at } = site;
    const end = endOf(SHAPE, text, at);
    if (end === at || goesOn(site, end) || continuesNumber(site, at)) return undefined;
    const value = text.slice(at, end);
    if (NEVER_ISSUED.test(digitsOf(value))) return undefined;
    if (UNMISTAKABLE.test(value) && !touchesWord(site, at) && !isReference(site, at)) return [at, end];
    return ssnCue(site, at) ? [at, end] : undefined;
  },
};
