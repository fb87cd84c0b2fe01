import { nat, sample } from "fast-check";
import {
  getCountries,
  getCountryCallingCode,
  getExampleNumber,
  parsePhoneNumberFromString,
} from "libphonenumber-js/min";
import examples from "libphonenumber-js/mobile/examples";
import { expect, test } from "vitest";
import { findPii } from "../index.js";
import { digitsOf } from "../scan/numbers.js";
import { isRegion, planOf } from "./metadata.js";
import { isValidInternational, nationalForm } from "./plans.js";

// If these fail after an update of the library, run scripts/personal-data/phone-plans.ts.
const REGIONS = getCountries();
const PER_REGION = Number(process.env.PHONES_PER_REGION ?? 60);

const draws = sample(nat(), { seed: 1, numRuns: 100_003, unbiased: true });
let drawn = 0;
const below = (limit: number): number => (draws[drawn++ % draws.length] ?? 0) % limit;
const pick = <T>(items: readonly T[]): T => items[below(items.length)] as T;

/** A region's example, with a random tail and now and then another length. */
function nearExample(region: (typeof REGIONS)[number]): string {
  const example = examples[region];
  let digits = example.slice(0, pick([0, 0, 1, 2, 4, 6]));
  const length = example.length + pick([0, 0, 0, 0, -1, 1, -2, 2, -3]);
  while (digits.length < length) digits += below(10);
  return digits;
}

/** What pii reads of a number's written form: its digits, whether it has a layout, and any groups of thousands. */
const outline = (form: string | undefined) =>
  form && (/^[1-9]\d?(?: \d{3})+$/.test(form) ? form : `${digitsOf(form)} ${/\D/.test(form)}`);

test("every region of the library is known, and nothing else", () => {
  expect(REGIONS.filter((region) => !isRegion(region))).toEqual([]);
  expect(["UK", "gb", "001", "", "constructor"].filter(isRegion)).toEqual([]);
});

test("international numbers get the library's verdict", () => {
  const numbers = REGIONS.flatMap((region) =>
    Array.from({ length: PER_REGION }, () => {
      const code = pick([getCountryCallingCode(region), getCountryCallingCode(region), `${below(1000)}`]);
      return code + pick(["", "", "0", "1", "8"]) + nearExample(region);
    }),
  );
  const valid = numbers.filter((digits) => parsePhoneNumberFromString(`+${digits}`)?.isValid());
  expect(numbers.filter(isValidInternational)).toEqual(valid);
  expect(valid.length).toBeGreaterThan(numbers.length / 10);
});

test("national numbers get the library's verdict and its layout", () => {
  let valid = 0;
  const differing = [];
  for (const region of REGIONS) {
    const code = getCountryCallingCode(region);
    const trunk = digitsOf(getExampleNumber(region, examples)?.formatNational() ?? "").replace(
      examples[region],
      "",
    );
    for (let count = 0; count < PER_REGION; count++) {
      const other = pick(REGIONS);
      const digits = pick([
        pick([trunk, "", "0", "1", "8", "90", code, `${code}0`, `00${code}`]) + nearExample(region),
        trunk + nearExample(region),
        pick(["00", "011", "810"]) + getCountryCallingCode(other) + nearExample(other),
      ]);
      const number = parsePhoneNumberFromString(digits, region);
      const written = number?.isValid() ? number.formatNational() : undefined;
      const expected = written && digits.endsWith(digitsOf(written)) ? written : undefined;
      const found = nationalForm(planOf(region), digits);
      if (outline(found) !== outline(expected)) differing.push({ region, digits, found, expected });
      if (expected) valid++;
    }
  }
  expect(differing).toEqual([]);
  expect(valid).toBeGreaterThan((REGIONS.length * PER_REGION) / 10);
});

test("each region's example is found with no cue, as it is written there and as bare digits", () => {
  const missed = REGIONS.flatMap((region) => {
    const written = getExampleNumber(region, examples)?.formatNational() ?? "";
    return [written, digitsOf(written)].filter(
      (form) =>
        digitsOf(form).length >= 7 &&
        findPii(`Try ${form}`, { regions: [region] })[0]?.end !== form.length + 4,
    );
  });
  expect(missed).toEqual([]);
});
