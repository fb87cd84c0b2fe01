import type { Site } from "../scan/detector.js";
import { isAmount, isNumberOfSomething, isTime } from "../scan/other-numbers.js";
import type { Ending } from "./candidate.js";
import type { Plan } from "./metadata.js";
import { nationalForm } from "./plans.js";

const SHORTEST = 7;
/** The data has no layout for some short numbers. A longer one without a layout fits only its plan's outline. */
const LONGEST_WITHOUT_LAYOUT = 8;
const NEVER_A_PHONE = new RegExp(
  [
    /^\d+\.\d+$/, // a decimal
    /^[1-9]\d?(?:\.\d{3})+$/, // thousands, with dots
    /^[1-9]\d*0{6}$/, // a round amount
    /^1[4-9]\d{8}(?:\d{3})?$/, // Unix time from 2014 to 2033, in seconds or milliseconds
    /^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])(?:[0-2]\d[0-5]\d(?:[0-5]\d)?)?$/, // 20260314, and a time
  ]
    .map(({ source }) => source)
    .join("|"),
);
/** A few countries do write their phone numbers so. */
const SPACED_THOUSANDS = /^[1-9]\d?(?: \d{3})+$/;

/** A quick test that most numbers fail: whether they start or look as the numbers of a plan can. */
const mayFit = (plan: Plan, digits: string): boolean =>
  digits.length <= LONGEST_WITHOUT_LAYOUT ||
  plan.unprefixed.test(digits) ||
  digits.startsWith(plan.callingCode) ||
  !!(plan.prefix?.test(digits) || plan.exitCode?.test(digits));

function isValidInRegion({ regions }: Site, { written, digits }: Ending): boolean {
  if (digits.length < SHORTEST || NEVER_A_PHONE.test(written)) return false;
  return regions.some((plan) => {
    const form = mayFit(plan, digits) && nationalForm(plan, digits);
    if (!form || (form.length > LONGEST_WITHOUT_LAYOUT && !/\D/.test(form))) return false;
    return form === written || !SPACED_THOUSANDS.test(written);
  });
}

/** The end of a number that is valid in one of the user's regions, unless the text says that it is something else. */
export function regionalEnd(site: Site, start: number, endings: readonly Ending[]): number | undefined {
  const found = endings.find((ending) => isValidInRegion(site, ending));
  if (!found || isNumberOfSomething(site, start)) return undefined;
  // No amount or time starts with a 0 or a bracket, or is grouped with dashes.
  const mayBeQuantity = start === site.at && /^[1-9][\d .]*$/.test(found.written);
  return mayBeQuantity && (isAmount(site, start, found.end) || isTime(site, start)) ? undefined : found.end;
}
