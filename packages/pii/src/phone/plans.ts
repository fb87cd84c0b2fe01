import {
  type CountryCode,
  getCountries,
  getCountryCallingCode,
  isSupportedCountry,
  Metadata,
  parsePhoneNumberFromString,
} from "libphonenumber-js/min";
import { digitsOf } from "../scan/numbers.js";

export const isRegion = (region: string): boolean => isSupportedCountry(region);

let lengthsByCode: Map<string, Set<number>> | undefined;

function readLengths(): Map<string, Set<number>> {
  const lengths = new Map<string, Set<number>>();
  const metadata = new Metadata();
  for (const country of getCountries()) {
    metadata.selectNumberingPlan(country);
    const code = getCountryCallingCode(country);
    lengths.set(
      code,
      new Set([...(lengths.get(code) ?? []), ...(metadata.numberingPlan?.possibleLengths() ?? [])]),
    );
  }
  // Canada's seven-digit service numbers would make a phone number of many a signed amount.
  return lengths.set("1", new Set([10]));
}

/** Whether digits that start with a calling code have one of that country's lengths. Far cheaper than a parse. */
export function hasPossibleLength(digits: string): boolean {
  lengthsByCode ??= readLengths();
  for (let size = 1; size <= 3; size++) {
    const lengths = lengthsByCode.get(digits.slice(0, size));
    const length = digits.length - size;
    // People keep the 0 that is dialled only within the country.
    if (lengths) return lengths.has(length) || (digits[size] === "0" && lengths.has(length - 1));
  }
  return false;
}

export const isValidInternational = (digits: string): boolean =>
  parsePhoneNumberFromString(`+${digits}`)?.isValid() ?? false;

/** Whether the digits are a valid number as it is dialled in a region, with its leading 0 if it has one. */
export function isValidIn(region: string, digits: string): boolean {
  const number = parsePhoneNumberFromString(digits, region as CountryCode);
  return !!number?.isValid() && digits.endsWith(digitsOf(number.formatNational()));
}
