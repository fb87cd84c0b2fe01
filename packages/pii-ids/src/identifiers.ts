import type { SegmentDetector } from "@baluster/core/toolkit";
import * as v from "valibot";
import { BIRTH_DATE } from "./dates/birth-date.js";
import { finderOf } from "./find.js";
import { IDS } from "./ids/index.js";

/** The options of {@link identifiers}. */
export interface IdentifiersOptions {
  /**
   * The countries whose own ids to find, as ISO 3166-1 codes such as `"GB"`. Default, and when empty: all.
   * Birth dates, passports, licences, bank details and ids named only as such are found in any case.
   */
  readonly countries?: readonly string[];
}

const COUNTRIES = [...new Set(IDS.flatMap(({ country }) => country ?? []))].sort();

const country = v.picklist(
  COUNTRIES,
  ({ input }) => `${JSON.stringify(input)} is not one of ${COUNTRIES.join(", ")}`,
);
const optionsSchema = v.strictObject(
  { countries: v.optional(v.array(country, 'expected a list of country codes, such as ["GB"]')) },
  "unknown option",
);

function countriesIn(options: unknown): readonly string[] {
  const misuse = (problem: string) => new TypeError(`[baluster] identifiers: ${problem}`);
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw misuse('options: expected an object, such as { countries: ["GB"] }');
  }
  const checked = v.safeParse(optionsSchema, options);
  if (checked.success) return checked.output.countries?.length ? checked.output.countries : COUNTRIES;
  const [{ path, message }] = checked.issues;
  throw misuse(`option "${path?.[0].key}": ${message}`);
}

function create(options: IdentifiersOptions = {}): SegmentDetector {
  const countries = countriesIn(options);
  const ids = IDS.filter(({ country }) => !country || countries.includes(country));
  return {
    type: "NATIONAL_ID",
    types: [...new Set([BIRTH_DATE, ...ids].map(({ type }) => type))].sort(),
    segments: true,
    find: finderOf(ids),
  };
}

/**
 * A detector for `pii` that finds birth dates, passports, driving licences, bank details, card security
 * codes, tax numbers and national ids. Most need a cue: a word beside them, or their field's or column's name.
 *
 * @example
 * ```ts
 * import { pii } from "@baluster/pii";
 * import { identifiers } from "@baluster/pii-ids";
 *
 * pii({ detectors: [identifiers({ countries: ["GB", "IN"] })] });
 * ```
 */
export const identifiers: (options?: IdentifiersOptions) => SegmentDetector =
  // `@baluster/policy` reads the schema, to check a policy file and to describe the options.
  /* @__PURE__ */ Object.assign(create, { optionsSchema });
