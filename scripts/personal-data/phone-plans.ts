// Writes pii's table of numbering plans from libphonenumber-js's data. Run it after updating that package:
// pnpm tsx scripts/personal-data/phone-plans.ts
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "../lib/workspace.mjs";

/** The library's compact form, in which 0 stands for a missing entry. */
type Row = readonly [
  callingCode: string,
  exitCode: string | 0,
  number: string,
  lengths: readonly number[],
  layouts?: readonly Layout[] | 0,
  trunkPrefix?: string | 0,
  prefixRule?: string | 0,
  prefixPattern?: string | 0,
  prefixRewrite?: string | 0,
  prefixIsOptional?: number,
  leadingDigits?: string | 0,
  kinds?: readonly (readonly [pattern: string] | 0)[] | 0,
];
type Layout = readonly [pattern: string, template: string, leadingDigits?: string[], prefixRule?: string | 0];

const folder = join(root, "packages/pii");
const require = createRequire(join(folder, "package.json"));
const metadata: {
  version: number;
  countries: Record<string, Row>;
  nonGeographic: Record<string, Row>;
  country_calling_codes: Record<string, string[]>;
} = require("libphonenumber-js/metadata.min.json");
assert.equal(metadata.version, 4, "libphonenumber-js has changed the format of its data");

/** The table writes `\d` as `d` and `(?:` as `(`, which saves some kilobytes. */
const short = (source: string | 0 | undefined): string =>
  (source || "").replaceAll("\\d", "d").replaceAll("(?:", "(");

/** What pii needs of a layout: the lengths that it fits, and the digits that it adds. Groups stay only if they matter. */
function simplified([pattern, plain, starts, ownRule]: Layout, planRule: string | 0 | undefined) {
  const rule = ownRule || planRule;
  const template = rule ? plain.replace(/(\$\d)/, rule) : plain;
  const groups = [...pattern.matchAll(/\(\\d(?:\{(\d+)(?:,(\d+))?\})?\)/g)];
  assert.equal(groups.map(([group]) => group).join(""), pattern, "a layout is more than groups of digits");
  const inOrder = groups.map((_, at) => `$${at + 1}`).join("");
  const bare = template.replace(/[^\d$]/g, "");
  const sizes = groups.map(([, from = 1, to = from]) => [Number(from), Number(to)] as const);
  const isThousands =
    bare === inOrder && sizes.every(([least, most], at) => (at === 0 ? least <= 2 : least <= 3 && most >= 3));
  const start = short(starts?.at(-1));
  if (isThousands || !bare.endsWith(inOrder))
    return { start, digits: pattern.replaceAll("\\d", "d"), template };
  const least = sizes.reduce((sum, size) => sum + size[0], 0);
  const most = sizes.reduce((sum, size) => sum + size[1], 0);
  return {
    start,
    digits: `d{${least === most ? least : `${least},${most}`}}`,
    template: `${bare.slice(0, -inOrder.length)}${bare === template ? "" : " "}$&`,
  };
}

function layoutsOf(row: Row, main: Row): string {
  const joined: ReturnType<typeof simplified>[] = [];
  for (const layout of row[4] || []) {
    const next = simplified(layout, row[6] || main[6]);
    const last = joined.at(-1);
    if (last?.digits === next.digits && last.template === next.template) last.start += `|${next.start}`;
    else joined.push(next);
  }
  return joined.map(({ start, digits, template }) => [start, digits, template].join("~")).join(";");
}

function line(region: string, row: Row, main: Row): string {
  const [callingCode, exitCode, number, lengths, , trunkPrefix, , prefix, rewrite, , leadingDigits, kinds] =
    row;
  return [
    callingCode,
    region,
    lengths.join(),
    short(exitCode),
    short(number),
    layoutsOf(row, main),
    (prefix || trunkPrefix || "").replaceAll("\\d", "d"),
    rewrite || "",
    short(leadingDigits),
    short((kinds || []).flatMap((kind) => (kind === 0 ? [] : kind[0] || [])).join("|")),
  ]
    .join("\t")
    .trimEnd();
}

const lines = [
  ...Object.values(metadata.country_calling_codes).flatMap((regions) => {
    const rows = regions.map((region) => metadata.countries[region] as Row);
    return regions.map((region, at) => line(region, rows[at] as Row, rows[0] as Row));
  }),
  ...Object.values(metadata.nonGeographic).map((row) => line("", row, row)),
];

writeFileSync(
  join(folder, "src/phone/plans.generated.ts"),
  `// Written by scripts/personal-data/phone-plans.ts. Do not edit.
/*! Derived from the data of Google's libphonenumber (Apache-2.0), as libphonenumber-js ${require("libphonenumber-js/package.json").version} (MIT) ships it. */

/** One numbering plan a line. metadata.ts names the columns. */
export const PLANS: string = \`${lines.join("\n")}\`;
`,
);
