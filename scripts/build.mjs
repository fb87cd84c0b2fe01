// Builds the named packages, or all of them.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { runOrExit } from "./lib/run.mjs";
import { workspacePackages } from "./lib/workspace.mjs";

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
const named = process.argv.slice(2);
const folders = named.length > 0 ? named : workspacePackages().map(({ folder }) => folder);

runOrExit(process.execPath, [
  join(typescript, "bin", "tsc"),
  "--build",
  ...folders.map((folder) => join("packages", folder)),
]);
