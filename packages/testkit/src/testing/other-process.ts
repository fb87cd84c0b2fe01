import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { root, sourcePaths } from "./workspace.ts";

/** Runs a TypeScript file in a process of its own, on the packages' source, and gives what it printed. */
export async function runInOtherProcess(
  scratch: string,
  file: string,
  args: readonly string[] = [],
  env: Readonly<Record<string, string>> = {},
): Promise<string> {
  const tsconfig = join(scratch, "tsconfig.json");
  const paths = sourcePaths();
  writeFileSync(tsconfig, JSON.stringify({ compilerOptions: { paths } }));
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", file, ...args], {
    cwd: root,
    env: { ...process.env, ...env, TSX_TSCONFIG_PATH: tsconfig },
  });
  return stdout;
}
