// libphonenumber-js's numbering plans, without its code. That is slow to import, makes a bundle a fifth larger,
// and compiles each RegExp anew for every number. plans.test.ts checks that the verdicts are the library's.
import { PLANS } from "./plans.generated.js";

type Row = readonly [
  callingCode: string,
  region: string,
  lengths: string,
  exitCode: string,
  number: string,
  layouts?: string,
  prefix?: string,
  prefixRewrite?: string,
  leadingDigits?: string,
  exact?: string,
];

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
  /** The exact numbers: fixed lines, mobiles and so on. Undefined where the data has only the outline. */
  readonly exact: RegExp | undefined;
  /** The ways of writing a national number. Each template adds a space, and the trunk prefix if that is written. */
  readonly layouts: readonly { readonly pattern: RegExp; readonly template: string }[];
  /** The numbers that one of the layouts writes with no trunk prefix. */
  readonly unprefixed: RegExp;
}

let rows: readonly Row[] | undefined;

function allRows(): readonly Row[] {
  rows ??= PLANS.split("\n").map((line) => line.split("\t") as unknown as Row);
  return rows;
}

const rowsOf = (callingCode: string): Row[] => allRows().filter(([code]) => code === callingCode);
const lengthsOf = (row: Row): number[] => row[2].split(",").map(Number);

// The table writes `\d` as `d`. Except in a prefix and in a layout's digits, its groups capture nothing.
const uncaptured = (source: string): string => source.replaceAll("(", "(?:");
const leading = (source: string): RegExp => new RegExp(`^(?:${source.replaceAll("d", "\\d")})`);
const whole = (source: string): RegExp => leading(`(?:${source})$`);

function compile(row: Row, main: Row, sharedNumber: RegExp): Plan {
  const [callingCode, , , exitCode, number, ownLayouts, prefix, prefixRewrite, leadingDigits, exact] = row;
  // Regions that share a calling code take their layouts from the main one.
  const layouts = ((ownLayouts || main[5] || undefined)?.split(";") ?? []).map((layout) => {
    const [start = "", digits, template = ""] = layout.split("~");
    return { source: `(?=${uncaptured(start)})${digits}`, template };
  });
  const bare = layouts.filter(({ template }) => !/(?<!\$)\d/.test(template));
  return {
    callingCode,
    exitCode: exitCode ? leading(uncaptured(exitCode)) : undefined,
    prefix: prefix ? leading(prefix) : undefined,
    prefixRewrite,
    leadingDigits: leadingDigits ? leading(uncaptured(leadingDigits)) : undefined,
    number: whole(uncaptured(number)),
    sharedNumber,
    lengths: lengthsOf(row),
    exact: exact ? whole(uncaptured(exact)) : undefined,
    layouts: layouts.map(({ source, template }) => ({ pattern: whole(source), template })),
    unprefixed: whole(bare.map(({ source }) => source).join("|")),
  };
}

const plansByCode = new Map<string, readonly Plan[]>();

/** The plans under a calling code of up to three digits, the main one first. Empty if it is not in use. */
export function plansOf(callingCode: string): readonly Plan[] {
  let plans = plansByCode.get(callingCode);
  if (!plans) {
    const shared = rowsOf(callingCode);
    const sharedNumber = whole(uncaptured(shared.map((row) => row[4]).join("|")));
    plans = shared.map((row) => compile(row, shared[0] ?? row, sharedNumber));
    plansByCode.set(callingCode, plans);
  }
  return plans;
}

const rowOf = (region: string): Row | undefined => allRows().find((row) => row[1] === region);

/** Whether the data has a region of this code, such as "GB". */
export const isRegion = (region: string): boolean => region !== "" && !!rowOf(region);

/** The plan of a region that `isRegion` accepts. */
export function planOf(region: string): Plan {
  const row = rowOf(region) as Row;
  return plansOf(row[0])[rowsOf(row[0]).indexOf(row)] as Plan;
}

/** The lengths of the national numbers under each calling code that belongs to a region. */
export function lengthsByCode(): Map<string, Set<number>> {
  const lengths = new Map<string, Set<number>>();
  for (const row of allRows()) {
    if (row[1]) lengths.set(row[0], new Set([...(lengths.get(row[0]) ?? []), ...lengthsOf(row)]));
  }
  return lengths;
}
