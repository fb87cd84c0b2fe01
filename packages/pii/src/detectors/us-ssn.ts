import { cue } from "../scan/cues.js";
import { type BuiltInDetector, endOf, matchesAt, textAfter } from "../scan/detector.js";
import { isReference } from "../scan/labels.js";
import { continuesNumber, digitsOf, goesOn, isQuantity, NUMBER, touchesWord } from "../scan/numbers.js";

const SHAPE = /\d{3}(?:(?:[ .-]| - )?\d\d(?:[ .-]| - )?\d{4}|[ -]\d{3}[ -]\d{3})/y;
const NEVER_ISSUED = /^(?:000|666|\d{3}00|\d{5}0000)/;
// Numbers from 900 are taxpayer numbers, whose middle group starts at 50.
const UNMISTAKABLE = /^(?:[0-8]\d\d-\d|9\d\d-[5-9])\d-\d{4}$/;
/** After an SSN label, a mistyped or foreign number is just as private. Dates are excluded. */
const ANY_GROUPING = /(?!\d{4}[.-]\d\d[.-]\d\d\b|\d\d[.-]\d\d[.-]\d{4}\b|0{3}\D?0{2})\d(?:[ .-]?\d){8,14}/y;
const LIKE_PHONE = /(?:1\D)?\d{3}\D\d{3}\D\d{4}/y;
const LABEL_AFTER = /^ (?:is (?:my|his|her|their|the) (?:ssn\b|social sec)|\(ssn\))/i;

const ssnCue =
  cue(`ssns? ss(?=#) social_sec(?:urity)? soc\\.?_sec (?:my|his|her|your)_social(?!_insurance|_media) social_(?:number|num|no)
  i?tin national_id tax(?:payer)?_id(?:entification)? sozialversicherungs?_(?:nummer|nr) s[ée]curit[ée]_sociale segur(?:o|idad)_social`);

export const usSsn: BuiltInDetector<"US_SSN"> = {
  type: "US_SSN",
  anchor: NUMBER,
  leastDigits: 9,
  read(site) {
    const { text, at } = site;
    if (continuesNumber(site, at)) return undefined;
    const end = endOf(SHAPE, text, at);
    const value = text.slice(at, end);
    if (value && !goesOn(site, end) && !NEVER_ISSUED.test(digitsOf(value))) {
      const standsAlone = UNMISTAKABLE.test(value) && !touchesWord(site, at) && !isReference(site, at);
      return standsAlone || ssnCue(site, at) || LABEL_AFTER.test(textAfter(text, end))
        ? [at, end]
        : undefined;
    }
    const looseEnd = endOf(ANY_GROUPING, text, at);
    if (looseEnd === at || goesOn(site, looseEnd) || isQuantity(site, looseEnd)) return undefined;
    const cued = ssnCue(site, at);
    const grouped = /\D\d+\D/.test(text.slice(at, looseEnd));
    return cued === "direct" || (cued && grouped && !matchesAt(LIKE_PHONE, text, at))
      ? [at, looseEnd]
      : undefined;
  },
};
