import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../../../..", import.meta.url));

/** Each package's entries with their source files, so that nothing needs a build. */
export const sourceEntries = (): [specifier: string, file: string][] =>
  readdirSync(join(root, "packages"))
    .map((folder) => join(root, "packages", folder))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .flatMap((folder) => {
      const { name, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      return Object.entries<any>(exports).map(([subpath, files]): [string, string] => [
        name + subpath.slice(1),
        join(folder, "src", files.default.replace(/^\.\/dist\/(.*)\.js$/, "$1.ts")),
      ]);
    });

/** The same, as the compiler's `paths`. */
export const sourcePaths = () => Object.fromEntries(sourceEntries().map(([name, file]) => [name, [file]]));

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "baluster-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
