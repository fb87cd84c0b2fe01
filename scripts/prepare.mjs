// Builds dist/, which is what the root gives when it is installed from a git URL: a copy of every package's
// build, with imports of one another made relative, since no @baluster/* package is installed beside it.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build, pnpm } from "./lib/run.mjs";
import { entriesOf, filesUnder, jsonText, readJson, root, workspacePackages } from "./lib/workspace.mjs";

// npm builds a git dependency in `prepare`, and pnpm in `prepack`. pnpm also runs `prepare` after every install
// in the workspace, where there is nothing to do.
const { npm_lifecycle_event: event, npm_config_user_agent: client = "" } = process.env;
if (event === "prepare" && client.startsWith("pnpm/")) process.exit(0);

// The outer install's settings, such as --global or --omit=dev, are not meant for the build.
for (const name of Object.keys(process.env)) {
  if (/^npm_config_(global|prefix|location|omit|production|force|dry_run)$/i.test(name))
    delete process.env[name];
}
pnpm(
  [
    "install",
    "--frozen-lockfile",
    "--prod=false",
    "--ignore-scripts",
    "--config.confirm-modules-purge=false",
  ],
  ["ignore", 2, 2],
);
build();

const { importsOf } = await import("./lib/imports.mjs");

const dist = join(root, "dist");
const packages = workspacePackages();
const targets = new Map(
  packages.flatMap((found) =>
    entriesOf(found).map((entry) => [entry.specifier, join(dist, found.folder, entry.default)]),
  ),
);

/** @param {string} file */
function relink(file) {
  let code = readFileSync(file, "utf8");
  for (const { specifier, start, end } of importsOf(code, file).toReversed()) {
    const target = targets.get(specifier);
    if (!target) continue;
    const path = `./${relative(dirname(file), target).replaceAll(sep, "/")}`;
    code = code.slice(0, start) + JSON.stringify(path) + code.slice(end);
  }
  writeFileSync(file, code);
}

rmSync(dist, { recursive: true, force: true });
for (const { folder, directory } of packages) {
  const copy = join(dist, folder);
  cpSync(join(directory, "dist"), join(copy, "dist"), { recursive: true });
  const { version, type, sideEffects, imports } = readJson(join(directory, "package.json"));
  writeFileSync(join(copy, "package.json"), jsonText({ version, type, sideEffects, imports }));
  for (const file of filesUnder(copy)) if (/\.[jt]s$/.test(file)) relink(join(copy, file));
}
