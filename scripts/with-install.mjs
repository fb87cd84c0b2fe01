// `node scripts/with-install.mjs SCRIPT ...`: runs a TypeScript script, in a fresh clone too.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pnpm, runOrExit } from "./lib/run.mjs";
import { root } from "./lib/workspace.mjs";

// `npm start` installs part of the workspace only, and never docs.
if (!existsSync(join(root, "docs", "node_modules"))) pnpm(["install", "--frozen-lockfile"]);
runOrExit(process.execPath, ["--import", "tsx", ...process.argv.slice(2)]);
