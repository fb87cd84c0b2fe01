import { digitsOf } from "../scan/numbers.js";
import { lengthsByCode, type Plan, plansOf } from "./metadata.js";

const LONGEST_CALLING_CODE = 3;

let lengths: Map<string, Set<number>> | undefined;

/** Whether digits that start with a calling code have one of that country's lengths. */
export function hasPossibleLength(digits: string): boolean {
  // Canada's seven-digit service numbers would make a phone number of many a signed amount.
  lengths ??= lengthsByCode().set("1", new Set([10]));
  for (let size = 1; size <= LONGEST_CALLING_CODE; size++) {
    const possible = lengths.get(digits.slice(0, size));
    const length = digits.length - size;
    // People keep the 0 that is dialled only within the country.
    if (possible) return possible.has(length) || (digits[size] === "0" && possible.has(length - 1));
  }
  return false;
}

const isExact = ({ number, exact }: Plan, national: string): boolean =>
  number.test(national) && !!exact?.test(national);

/** The plan that a national number belongs to, among those that share a calling code with the given one. */
function ownerOf(plan: Plan, national: string): Plan {
  const plans = plansOf(plan.callingCode);
  if (plans.length === 1) return plan;
  return plans.find((each) => each.leadingDigits?.test(national) ?? isExact(each, national)) ?? plan;
}

const isTooLong = ({ lengths }: Plan, { length }: string): boolean => length > (lengths.at(-1) ?? 0);

/** Takes off the trunk prefix, unless the digits make more sense with it. */
function withoutPrefix(plan: Plan, digits: string): string {
  const { prefix, prefixRewrite, number } = plan;
  const match = prefix?.exec(digits);
  if (!prefix || !match) return digits;
  const rewrites = prefixRewrite && match.length > 1 && match.at(-1);
  const national = rewrites ? digits.replace(prefix, prefixRewrite) : digits.slice(match[0].length);
  if (number.test(digits) && !number.test(national)) return digits;
  const owner = ownerOf(plan, national);
  return owner.lengths.includes(national.length) || isTooLong(owner, national) ? national : digits;
}

interface ValidNumber {
  readonly plan: Plan;
  /** Without calling code or trunk prefix. */
  readonly national: string;
}

function readNational(dialledIn: Plan, digits: string): ValidNumber | undefined {
  const national = withoutPrefix(dialledIn, digits);
  // Most candidates end here, before the search among the 25 plans of North America.
  if (!dialledIn.sharedNumber.test(national)) return undefined;
  const plan = ownerOf(dialledIn, national);
  const isValid = plan.exact ? isExact(plan, national) : plan.number.test(national);
  return isValid ? { plan, national } : undefined;
}

function readInternational(digits: string): ValidNumber | undefined {
  for (let size = 1; size <= LONGEST_CALLING_CODE; size++) {
    const [plan] = plansOf(digits.slice(0, size));
    if (plan) return readNational(plan, digits.slice(size));
  }
  return undefined;
}

/** Whether digits start with the region's own calling code, written without its `+`. */
function hasCallingCode(plan: Plan, digits: string): boolean {
  if (!digits.startsWith(plan.callingCode)) return false;
  const national = withoutPrefix(plan, digits);
  if (isTooLong(plan, national)) return true;
  return (
    !plan.number.test(national) &&
    plan.number.test(withoutPrefix(plan, digits.slice(plan.callingCode.length)))
  );
}

function readDialled(plan: Plan, digits: string): ValidNumber | undefined {
  const exit = plan.exitCode?.exec(digits)?.[0].length;
  if (exit && exit < digits.length && digits[exit] !== "0") return readInternational(digits.slice(exit));
  return hasCallingCode(plan, digits) ? readInternational(digits) : readNational(plan, digits);
}

/** Whether digits that start with a calling code are a valid number. */
export const isValidInternational = (digits: string): boolean => !!readInternational(digits);

/**
 * The digits that a number's own country writes, such as "0 2079460958". They hold a space if the plan has a layout
 * for them, and all their groups if those look like thousands. Undefined unless the digits are valid when dialled
 * under the plan, with the trunk prefix if the number is written with one.
 */
export function nationalForm(dialledIn: Plan, digits: string): string | undefined {
  const valid = readDialled(dialledIn, digits);
  if (!valid) return undefined;
  const { plan, national } = valid;
  const layout = plan.layouts.find(({ pattern }) => pattern.test(national));
  const form = layout ? national.replace(layout.pattern, layout.template) : national;
  return digits.endsWith(digitsOf(form)) ? form : undefined;
}
