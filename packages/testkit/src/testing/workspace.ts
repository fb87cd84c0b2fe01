import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../../../..", import.meta.url));

/** The compiler's `paths`, from each package's entries to their source, so that nothing needs a build. */
export function sourcePaths(): Record<string, string[]> {
  const folders = readdirSync(join(root, "packages")).map((folder) => join(root, "packages", folder));
  const entries = folders
    .filter((folder) => existsSync(join(folder, "package.json")))
    .flatMap((folder) => {
      const { name, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      return Object.entries<any>(exports).map(([subpath, files]) => [
        name + subpath.slice(1),
        [join(folder, files.default.replace("dist", "src").replace(/\.js$/, ".ts"))],
      ]);
    });
  return Object.fromEntries(entries);
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "baluster-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
