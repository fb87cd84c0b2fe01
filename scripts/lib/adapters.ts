import { delimiter, dirname, join } from "node:path";
import { runOrExit } from "./run.mjs";
import { nodeProgram } from "./tools.ts";
import { root, workspacePackages } from "./workspace.mjs";

/** The workspace's adapter packages. */
export const adapterPackages = () =>
  workspacePackages().filter(({ manifest }) => manifest.baluster.kind === "adapter");

/** Runs Vitest on Node 22, because most of the adapters' frameworks do not support Node 20. */
export async function vitestOnNode22(args: readonly string[]): Promise<void> {
  const node = await nodeProgram(22);
  // Some tests start further processes.
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
  const vitest = join(root, "node_modules", "vitest", "vitest.mjs");
  runOrExit(node, [vitest, "run", "--config", join(root, "scripts", "vitest.config.ts"), ...args]);
}
