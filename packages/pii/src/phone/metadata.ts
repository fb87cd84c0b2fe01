// Reads libphonenumber-js's data without its code, whose many modules are slow to import and which compiles
// each RegExp anew for every number. plans.test.ts holds the results to those of the library.
import metadata from "libphonenumber-js/min/metadata";

/** The library's compact form, version 4, in which 0 stands for a missing entry. */
type Row = readonly [
  callingCode: string,
  exitCode: string | 0,
  number: string,
  lengths: readonly number[],
  layouts?: readonly LayoutRow[] | 0,
  trunkPrefix?: string | 0,
  prefixRule?: string | 0,
  prefixPattern?: string | 0,
  prefixRewrite?: string | 0,
  prefixIsOptional?: number,
  leadingDigits?: string | 0,
  kinds?: readonly (readonly [pattern: string, lengths?: readonly number[]] | 0)[] | 0,
];
type LayoutRow = readonly [
  pattern: string,
  template: string,
  leadingDigits?: string[],
  prefixRule?: string | 0,
];

const {
  countries,
  nonGeographic,
  country_calling_codes: regionsByCode,
} = metadata as unknown as {
  countries: Record<string, Row>;
  nonGeographic: Record<string, Row>;
  country_calling_codes: Record<string, string[]>;
};

/** A numbering plan: that of a region, or of a calling code such as +800 that has none. */
export interface Plan {
  readonly callingCode: string;
  /** What is dialled for another country, such as 00. */
  readonly exitCode: RegExp | undefined;
  /** What is dialled before a number within the country, such as 0. */
  readonly prefix: RegExp | undefined;
  /** Makes a national number of what `prefix` captures, where a plan has local short forms. */
  readonly prefixRewrite: string | undefined;
  /** Tells this region from the others that share its calling code. */
  readonly leadingDigits: RegExp | undefined;
  /** The outline of every national number. */
  readonly number: RegExp;
  /** The same for all the plans under its calling code together. */
  readonly sharedNumber: RegExp;
  readonly lengths: readonly number[];
  /** Fixed lines, mobiles and so on. Empty where the data has only the outline. */
  readonly kinds: readonly { readonly pattern: RegExp; readonly lengths: readonly number[] }[];
  /** The ways of grouping a national number, each with the trunk prefix if that is written. */
  readonly layouts: readonly { readonly pattern: RegExp; readonly template: string }[];
  /** The numbers that one of the layouts writes with no trunk prefix. */
  readonly unprefixed: RegExp;
}

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`);
const leading = (source: string | 0 | undefined) => (source ? new RegExp(`^(?:${source})`) : undefined);

function compile(row: Row, main: Row, sharedNumber: RegExp): Plan {
  const [callingCode, exitCode, number, lengths, , trunkPrefix, , prefix, rewrite, , leadingDigits, kinds] =
    row;
  // Regions that share a calling code take their layouts from the main one.
  const layouts = (row[4] || main[4] || []).map(([pattern, template, starts, ownRule]) => {
    const rule = ownRule || row[6] || main[6];
    return {
      source: `(?=${starts?.at(-1) ?? ""})(?:${pattern})`,
      template: rule ? template.replace(/(\$\d)/, rule) : template,
    };
  });
  const bare = layouts.filter(({ template }) => !/(?<!\$)\d/.test(template));
  return {
    callingCode,
    exitCode: leading(exitCode),
    prefix: leading(prefix || trunkPrefix),
    prefixRewrite: rewrite || undefined,
    leadingDigits: leading(leadingDigits),
    number: whole(number),
    sharedNumber,
    lengths,
    kinds: (kinds || []).flatMap((kind) =>
      kind !== 0 && kind[0] ? { pattern: whole(kind[0]), lengths: kind[1] ?? lengths } : [],
    ),
    layouts: layouts.map(({ source, template }) => ({ pattern: whole(source), template })),
    unprefixed: whole(bare.map(({ source }) => source).join("|")),
  };
}

function rowsOf(callingCode: string): Row[] {
  return (
    regionsByCode[callingCode]?.flatMap((region) => (countries[region] ? [countries[region]] : [])) ??
    (nonGeographic[callingCode] ? [nonGeographic[callingCode]] : [])
  );
}

const plansByCode = new Map<string, readonly Plan[]>();

/** The plans under a calling code of up to three digits, the main one first. Empty if it is not in use. */
export function plansOf(callingCode: string): readonly Plan[] {
  let plans = plansByCode.get(callingCode);
  if (!plans) {
    const rows = rowsOf(callingCode);
    const sharedNumber = whole(rows.map((row) => row[2]).join("|"));
    plans = rows.map((row) => compile(row, rows[0] ?? row, sharedNumber));
    plansByCode.set(callingCode, plans);
  }
  return plans;
}

/** Whether the data has a region of this code, such as "GB". */
export const isRegion = (region: string): boolean => Object.hasOwn(countries, region);

/** The plan of a region that `isRegion` accepts. */
export function planOf(region: string): Plan {
  const [callingCode] = countries[region] as Row;
  return plansOf(callingCode)[regionsByCode[callingCode]?.indexOf(region) ?? 0] as Plan;
}

/** The lengths of the national numbers under each calling code that belongs to a region. */
export const lengthsByCode = (): Map<string, Set<number>> =>
  new Map(Object.keys(regionsByCode).map((code) => [code, new Set(rowsOf(code).flatMap((row) => row[3]))]));
