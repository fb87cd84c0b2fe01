// `npm start -- FILE`: installs and builds what the command needs, then runs `baluster check`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pnpm, runOrExit } from "./lib/run.mjs";
import { root } from "./lib/workspace.mjs";

/** Stdin and stdout belong to the guarded text. @type {import("node:child_process").StdioOptions} */
const TO_STDERR = ["ignore", 2, 2];

// pnpm takes seconds to find that nothing has changed, so remember the lockfile that was installed.
const installed = join(root, "node_modules", ".started-with");
const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
if (!existsSync(installed) || readFileSync(installed, "utf8") !== lockfile) {
  pnpm(["install", "--frozen-lockfile", "--filter", "baluster", "--filter", "@baluster/cli..."], TO_STDERR);
  writeFileSync(installed, lockfile);
}
runOrExit(process.execPath, [join(root, "scripts", "build.mjs"), "cli"], TO_STDERR);

// npm starts scripts at the root, but the user's paths are relative to where they stand.
process.chdir(process.env.INIT_CWD ?? process.cwd());
const { main } = await import(pathToFileURL(join(root, "packages", "cli", "dist", "main.js")).href);
const args = process.argv.slice(2);
const namesCommand = args[0] === "check" || args[0] === "eval";
process.exitCode = await main(namesCommand ? args : ["check", ...args], {
  defaultFile: join(root, "docs", "examples", "ticket.txt"),
});
