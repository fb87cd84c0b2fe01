// `pnpm size [PACKAGE ...]`: measures bundles, and fails if one is over its budget.
import { parseArgs } from "node:util";
import { table } from "../generate/sections.ts";
import { command } from "../lib/command.ts";
import { packagesNamed } from "../lib/packages.ts";
import { build } from "../lib/run.mjs";
import { BUDGETS, bundledSize, readBudgets } from "./measure.ts";

/** What the manual promises for the commonest install. */
const CORE_AND_PII = 80;

await command(async () => {
  const names = parseArgs({ allowPositionals: true }).positionals;
  const budgets = readBudgets();
  const bundles = packagesNamed(names).map((found) => ({
    packages: [found],
    budget: budgets[found.folder] ?? 0,
  }));
  if (names.length === 0) bundles.push({ packages: packagesNamed(["core", "pii"]), budget: CORE_AND_PII });
  build(packagesNamed(names).map(({ folder }) => folder));

  const rows = [];
  for (const { packages, budget } of bundles) {
    const name = packages.map(({ folder }) => folder).join(" and ");
    const size = await bundledSize(packages);
    rows.push([name, size.toFixed(1), `${budget}`]);
    if (size > budget) {
      console.error(`${name} is ${size.toFixed(1)} kB, over its budget of ${budget}. See ${BUDGETS}.`);
      process.exitCode = 1;
    }
  }
  console.log(table(["Package", "Gzipped kB", "Budget"], rows));
});
