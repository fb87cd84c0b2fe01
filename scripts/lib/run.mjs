// Plain JavaScript, because set-up uses it before anything is installed.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./workspace.mjs";

/** The newest pnpm that runs on Node 20. */
export const PNPM = "pnpm@10.34.10";

/**
 * Runs a program at the repository's root, and ends this one if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} [stdio]
 */
export function runOrExit(program, args, stdio = "inherit") {
  // On Windows npx is a batch file, which only a shell starts.
  const shell = process.platform === "win32" && program === "npx";
  const { status, error } = spawnSync(program, args, { cwd: root, stdio, shell });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} [stdio]
 */
export function pnpm(args, stdio) {
  // `npm --silent` passes its log level on to scripts, where it would hide the cause of a failed install.
  delete process.env.npm_config_loglevel;
  runOrExit("npx", ["--yes", "--loglevel=error", PNPM, ...args], stdio);
}

/** @param {string[]} [folders] Default: every package. */
export const build = (folders = []) =>
  runOrExit(process.execPath, [join(root, "scripts", "build.mjs"), ...folders]);

/**
 * Formats files, and sorts their imports.
 * @param {string[]} paths
 */
export function format(paths) {
  const biome = join(root, "node_modules", "@biomejs", "biome", "bin", "biome");
  const options = ["--write", "--linter-enabled=false", "--no-errors-on-unmatched"];
  runOrExit(process.execPath, [biome, "check", ...options, ...paths], ["ignore", "ignore", "inherit"]);
}
