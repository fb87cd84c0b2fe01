// Plain JavaScript, because set-up uses it before anything is installed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} description
 * @property {Record<string, { types: string, default: string }>} exports
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {{ kind: string }} baluster
 */

/** @returns {{ folder: string, directory: string, manifest: Manifest }[]} */
export function workspacePackages() {
  return readdirSync(join(root, "packages"))
    .map((folder) => ({ folder, directory: join(root, "packages", folder) }))
    .filter(({ directory }) => existsSync(join(directory, "package.json")))
    .map((found) => ({
      ...found,
      manifest: JSON.parse(readFileSync(join(found.directory, "package.json"), "utf8")),
    }));
}

/** @returns {[specifier: string, sourceFile: string][]} */
export function sourceEntries() {
  return workspacePackages().flatMap(({ directory, manifest }) =>
    Object.entries(manifest.exports).map(
      ([subpath, entry]) =>
        /** @type {[string, string]} */ ([
          manifest.name + subpath.slice(1),
          join(directory, entry.default.replace("dist", "src").replace(/\.js$/, ".ts")),
        ]),
    ),
  );
}
