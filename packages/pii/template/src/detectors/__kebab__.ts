import { cue } from "../scan/cues.js";
import { type BuiltInDetector, endOf } from "../scan/detector.js";
import { continuesNumber, digitsOf, goesOn, NUMBER } from "../scan/numbers.js";
import { passesLuhn } from "../scan/validators.js";

const SHAPE = /\d{4}([ -]?)\d{3}\1\d{3}/y;

const isNamed = cue("__kebab__");

/** Ten digits with a Luhn check digit. One number in ten passes that, so it needs its name before it. */
export const __camel__: BuiltInDetector<"__UPPER__"> = {
  type: "__UPPER__",
  anchor: NUMBER,
  read(site) {
    const { text, at } = site;
    const end = endOf(SHAPE, text, at);
    if (end === at || continuesNumber(site, at) || goesOn(site, end)) return undefined;
    return passesLuhn(digitsOf(text.slice(at, end))) && isNamed(site, at) ? [at, end] : undefined;
  },
};
