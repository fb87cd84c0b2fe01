// Builds the named packages, or all of them.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bundle } from "./lib/bundle.mjs";
import { filesUnder, root, workspacePackages } from "./lib/workspace.mjs";

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
const named = process.argv.slice(2);
const folders = named.length > 0 ? named : workspacePackages().map(({ folder }) => folder);
const directories = folders.map((folder) => join(root, "packages", folder));

for (const directory of directories) {
  const dist = join(directory, "dist");
  // tsc trusts its record of the last build, even when the output has gone.
  if (!existsSync(dist)) rmSync(join(directory, ".tsbuildinfo"), { force: true });
  // It also leaves the output of a deleted source behind, which would then be packed.
  for (const file of existsSync(dist) ? filesUnder(dist) : []) {
    if (file.startsWith("chunks/")) continue;
    const sources = [file, file.replace(/(?:\.d)?\.([cm]?)[jt]s$/, ".$1ts")];
    if (!sources.some((source) => existsSync(join(directory, "src", source)))) rmSync(join(dist, file));
  }
}

const tsc = [join(typescript, "bin", "tsc"), "--build", ...directories];
const { status } = spawnSync(process.execPath, tsc, { cwd: root, stdio: "inherit" });
// Also after a type error, when tsc still writes the other packages.
for (const found of workspacePackages()) await bundle(found);
process.exitCode = status ?? 1;
