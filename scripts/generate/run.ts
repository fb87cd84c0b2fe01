// `pnpm generate [PACKAGE ...]`: rewrites the files that follow from the packages. Naming packages narrows the
// work that needs a build. --check only compares. --reset-budgets sets the size budgets afresh.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { command } from "../lib/command.ts";
import { packagesNamed } from "../lib/packages.ts";
import { build, pnpm } from "../lib/run.mjs";
import { jsonText, type Package, readJson, root, workspacePackages } from "../lib/workspace.mjs";
import { type Files, writeFiles } from "../new/files.ts";
import { BUDGETS, budgetFor, bundledSize, readBudgets } from "../size/measure.ts";
import { cataloguePages } from "./catalogue.ts";
import { commandCatalogue } from "./command-catalogue.ts";
import { COMMAND_MANIFEST, commandManifest } from "./command-manifest.ts";
import { publicTypes } from "./public-types.ts";
import { rootManifest } from "./root-manifest.ts";
import { readText } from "./sections.ts";

const SNAPSHOTS = "scripts/snapshots";
const snapshotOf = ({ folder }: Package) => `${SNAPSHOTS}/${folder}.txt`;

/** A package without a budget gets one. Raising one is for a person to decide. */
async function budgets(built: readonly Package[], reset: boolean): Promise<string> {
  const known = readBudgets();
  for (const found of built) {
    if (reset || !(found.folder in known)) known[found.folder] = budgetFor(await bundledSize([found]));
  }
  return jsonText(Object.fromEntries(workspacePackages().map(({ folder }) => [folder, known[folder]])));
}

function orphanedSnapshots(): string[] {
  const wanted = workspacePackages().map(snapshotOf);
  return readdirSync(join(root, SNAPSHOTS))
    .map((file) => `${SNAPSHOTS}/${file}`)
    .filter((path) => !wanted.includes(path));
}

const rootDependencies = () => JSON.stringify(readJson(join(root, "package.json")).dependencies);

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { check: { type: "boolean" }, "reset-budgets": { type: "boolean" } },
  });
  const packages = packagesNamed(positionals);
  build(packages.map(({ folder }) => folder));

  const files: Files = {
    "package.json": rootManifest(),
    [COMMAND_MANIFEST]: commandManifest(),
    ...cataloguePages(),
    ...commandCatalogue(),
    ...Object.fromEntries(packages.map((found) => [snapshotOf(found), publicTypes(found)])),
    [BUDGETS]: await budgets(packages, values["reset-budgets"] ?? false),
  };
  const stale = Object.entries(files).filter(
    ([path, text]) => !existsSync(join(root, path)) || readText(path) !== text,
  );
  const orphans = orphanedSnapshots();
  const paths = [...stale.map(([path]) => path), ...orphans];

  if (values.check) {
    if (paths.length === 0) return;
    console.error(
      `${paths.map((path) => `${path} is stale.`).join("\n")}\nRun \`pnpm generate\`, and review the difference.`,
    );
    if (paths.some((path) => path.startsWith(SNAPSHOTS))) {
      console.error("Public types have changed: docs/versions.md says which version that calls for.");
    }
    process.exitCode = 1;
    return;
  }

  const before = rootDependencies();
  writeFiles(root, Object.fromEntries(stale));
  for (const path of orphans) rmSync(join(root, path));
  for (const path of paths) console.log(`Updated ${path}`);
  if (rootDependencies() !== before || paths.includes(COMMAND_MANIFEST))
    pnpm(["install", "--no-frozen-lockfile", "--prefer-offline"]);
});
