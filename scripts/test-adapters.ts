// `pnpm test:adapters`: the adapters' tests on Node 22, since most of their frameworks do not support Node 20.
import { delimiter, dirname, join } from "node:path";
import { command } from "./lib/command.ts";
import { build, runOrExit } from "./lib/run.mjs";
import { nodeProgram } from "./lib/tools.ts";
import { root, workspacePackages } from "./lib/workspace.mjs";

await command(async () => {
  const node = await nodeProgram(22);
  build();
  // Some tests start further processes.
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
  const adapters = workspacePackages().filter(({ manifest }) => manifest.baluster.kind === "adapter");
  const vitest = join(root, "node_modules", "vitest", "vitest.mjs");
  const filters = adapters.map(({ folder }) => `packages/${folder}/`);
  runOrExit(node, [vitest, "run", "--config", "scripts/vitest.config.ts", ...filters]);
});
