// `pnpm size [PACKAGE ...]`: measures bundles, and fails if one is over its budget.
import { parseArgs } from "node:util";
import { table } from "../generate/sections.ts";
import { command } from "../lib/command.ts";
import { packagesNamed } from "../lib/packages.ts";
import { build } from "../lib/run.mjs";
import { BUDGETS, bundledSize, programSize, readBudgets } from "./measure.ts";

/** The limit in kB that the manual promises for a program that imports `createRunner` and `pii`. */
const RUNNER_AND_PII = 100;

await command(async () => {
  const names = parseArgs({ allowPositionals: true }).positionals;
  const budgets = readBudgets();
  const bundles = packagesNamed(names).map((found) => ({
    name: found.folder,
    measure: () => bundledSize([found]),
    budget: budgets[found.folder] ?? 0,
  }));
  if (names.length === 0) {
    const measure = () => programSize({ core: "createRunner", pii: "pii" });
    bundles.push({ name: "createRunner and pii", measure, budget: RUNNER_AND_PII });
  }
  build(packagesNamed(names).map(({ folder }) => folder));

  const rows = [];
  for (const { name, measure, budget } of bundles) {
    const size = await measure();
    rows.push([name, size.toFixed(1), `${budget}`]);
    if (size > budget) {
      console.error(`${name} is ${size.toFixed(1)} kB, over its budget of ${budget}. See ${BUDGETS}.`);
      process.exitCode = 1;
    }
  }
  console.log(table(["Package", "Gzipped kB", "Budget"], rows));
});
