import type { SegmentDetector } from "@baluster/core/toolkit";
import * as z from "zod/mini";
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

function countriesIn(options: unknown): readonly string[] {
  const known = [...new Set(IDS.flatMap(({ country }) => country ?? []))].sort();
  const country = z.enum(known, {
    error: ({ input }) => `${JSON.stringify(input)} is not one of ${known.join(", ")}`,
  });
  const schema = z.strictObject(
    { countries: z.optional(z.array(country, 'expected a list of country codes, such as ["GB"]')) },
    'expected an object, such as { countries: ["GB"] }',
  );
  const { data, error } = schema.safeParse(options);
  const issue = error?.issues[0];
  if (!issue) return data?.countries?.length ? data.countries : known;
  const isUnknown = issue.code === "unrecognized_keys";
  const option = isUnknown ? issue.keys[0] : issue.path[0];
  const subject = option ? `option "${String(option)}"` : "options";
  throw new TypeError(`[baluster] identifiers: ${subject}: ${isUnknown ? "unknown option" : issue.message}`);
}

/**
 * A detector for `pii` that finds birth dates, passports, driving licences, bank details, card security
 * codes, tax numbers and national ids. Most need a cue: a word beside them, or their field's or column's name.
 *
 * @example
 * pii({ detectors: [identifiers({ countries: ["GB", "IN"] })] });
 */
export function identifiers(options: IdentifiersOptions = {}): SegmentDetector {
  const countries = countriesIn(options);
  const ids = IDS.filter(({ country }) => !country || countries.includes(country));
  return {
    type: "NATIONAL_ID",
    types: [...new Set([BIRTH_DATE, ...ids].map(({ type }) => type))].sort(),
    segments: true,
    find: finderOf(ids),
  };
}
