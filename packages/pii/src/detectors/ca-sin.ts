import { cue } from "../scan/cues.js";
import { type BuiltInDetector, endOf, textAfter } from "../scan/detector.js";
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

const sinCue = cue("sin nas social_insurance assurance_sociale");

export const caSin: BuiltInDetector<"CA_SIN"> = {
  type: "CA_SIN",
  anchor: NUMBER,
  read(site) {
    const { text, at } = site;
    const end = endOf(SHAPE, text, at);
    if (end === at || goesOn(site, end) || continuesNumber(site, at)) return undefined;
    const value = text.slice(at, end);
    if (!passesLuhn(digitsOf(value)) || isQuantity(site, end)) return undefined;
    const standsAlone = !touchesWord(site, at) && !isInRow(site, at);
    const found = (UNMISTAKABLE.test(value) && standsAlone && !isReference(site, at)) || sinCue(site, at);
    return found || LABEL_AFTER.test(textAfter(text, end)) ? [at, end] : undefined;
  },
};
