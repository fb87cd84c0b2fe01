// `npm start -- FILE`: installs and builds what the command needs, then runs `baluster check`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { pnpm, runOrExit } from "./lib/run.mjs";
import { root, workspacePackages } from "./lib/workspace.mjs";

/** Stdin and stdout belong to the guarded text. @type {import("node:child_process").StdioOptions} */
const TO_STDERR = ["ignore", 2, 2];

// A config may name any guard. Adapters are left out, as their frameworks are slow to install, but for the one that
// the command itself uses.
const packages = workspacePackages().filter(
  ({ folder, manifest }) => manifest.baluster.kind !== "adapter" || folder === "mcp",
);

// pnpm takes seconds to find that nothing has changed, so remember the lockfile that was installed.
const installed = join(root, "node_modules", ".started-with");
const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
if (!existsSync(installed) || readFileSync(installed, "utf8") !== lockfile) {
  const names = ["baluster", ...packages.map(({ manifest }) => manifest.name)];
  pnpm(["install", "--frozen-lockfile", ...names.map((name) => `--filter=${name}`)], TO_STDERR);
  writeFileSync(installed, lockfile);
}
const folders = packages.map(({ folder }) => folder);
runOrExit(process.execPath, [join(root, "scripts", "build.mjs"), ...folders], TO_STDERR);

// The command loads a config with jiti, which then finds this clone's packages from any folder.
const entries = packages.flatMap(({ directory, manifest }) =>
  Object.entries(manifest.exports).map(([subpath, entry]) => [
    manifest.name + subpath.slice(1),
    join(directory, entry.default),
  ]),
);
process.env.JITI_ALIAS = JSON.stringify(Object.fromEntries(entries));

// npm starts scripts at the root, but the user's paths are relative to where they stand.
process.chdir(process.env.INIT_CWD ?? process.cwd());
const { main, exit } = await import(pathToFileURL(join(root, "packages", "cli", "dist", "main.js")).href);
const args = process.argv.slice(2);
const namesCommand = ["check", "eval", "mcp", "schema"].includes(args[0] ?? "");
const sample = relative(".", join(root, "docs", "examples", "ticket.txt"));
await exit(await main(namesCommand ? args : ["check", ...args], { sample }));
