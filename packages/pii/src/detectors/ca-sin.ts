import { cue } from "../scan/cues.js";
import { type BuiltInDetector, endOf, type Site, textAfter, textBefore } from "../scan/detector.js";
import { isReference } from "../scan/labels.js";
import {
  continuesNumber,
  digitsOf,
  goesOn,
  isInRow,
  isQuantity,
  NUMBER,
  touchesWord,
} from "../scan/numbers.js";
import { passesLuhn } from "../scan/validators.js";

const SHAPE = /\d{3}([ .-]?)\d{3}\1\d{3}(?! \d{3}\b)/y;
// With spaces or dots it may as well be an amount, and one amount in ten passes the checksum.
const UNMISTAKABLE = /^(?:[1-79]\d\d-|0(?!00)\d\d[ -])/;
const LABEL_AFTER = /^ (?:is (?:my|his|her|their|the) (?:sin\b|social ins)|\(sin\))/i;

const nameCue = cue("social_insurance assurance_sociale");
const initialsCue = cue("sin nas");

/** "sin" and "nas" are everyday words in Spanish and Portuguese, so from further back only capitals count. */
function isCued(site: Site): boolean {
  const initials = initialsCue(site, site.at);
  if (initials === "direct" || (initials && /SIN|NAS/.test(textBefore(site, site.at)))) return true;
  return !!nameCue(site, site.at);
}

export const caSin: BuiltInDetector<"CA_SIN"> = {
  type: "CA_SIN",
  anchor: NUMBER,
  leastDigits: 9,
  read(site) {
    const { text, at } = site;
    const end = endOf(SHAPE, text, at);
    if (end === at || goesOn(site, end) || continuesNumber(site, at)) return undefined;
    const value = text.slice(at, end);
    if (!passesLuhn(digitsOf(value)) || isQuantity(site, end)) return undefined;
    const standsAlone = !touchesWord(site, at) && !isInRow(site, at);
    const found = (UNMISTAKABLE.test(value) && standsAlone && !isReference(site, at)) || isCued(site);
    return found || LABEL_AFTER.test(textAfter(text, end)) ? [at, end] : undefined;
  },
};
