import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { root, scratchFolder, sourcePaths } from "./workspace.ts";

/** What the compiler has to say of a file, read against the packages' source. */
export function typeErrorsIn(file: URL): string {
  const project = join(scratchFolder(), "tsconfig.json");
  const paths = sourcePaths();
  const config = {
    extends: join(root, "tsconfig.base.json"),
    compilerOptions: {
      noEmit: true,
      composite: false,
      allowJs: true,
      allowImportingTsExtensions: true,
      rootDir: root,
      typeRoots: [join(root, "node_modules", "@types")],
      types: ["node"],
      paths,
    },
    files: [fileURLToPath(file)],
  };
  writeFileSync(project, JSON.stringify(config));
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "-p", project], { encoding: "utf8" });
  return status === 0 ? "" : `tsc failed: ${stdout}${stderr}`;
}
