// Plain JavaScript, because set-up uses it before anything is installed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The repository's root folder. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} description
 * @property {Record<string, { types: string, default: string }>} exports
 * @property {Record<string, string>} [bin]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, { optional: boolean }>} [peerDependenciesMeta]
 * @property {{ kind: string }} baluster
 */

/** @typedef {{ folder: string, directory: string, manifest: Manifest }} Package */

/** The prefix of every package's name. */
export const SCOPE = "@baluster/";

/** @param {string} file */
export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** @param {unknown} value */
export const jsonText = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** @returns {Package[]} */
export function workspacePackages() {
  return readdirSync(join(root, "packages"))
    .sort()
    .map((folder) => ({ folder, directory: join(root, "packages", folder) }))
    .filter(({ directory }) => existsSync(join(directory, "package.json")))
    .map((found) => ({ ...found, manifest: readJson(join(found.directory, "package.json")) }));
}

/**
 * What can be imported from a package.
 * @param {Package} from
 */
export const entriesOf = ({ manifest }) =>
  Object.entries(manifest.exports).map(([subpath, files]) => ({
    specifier: manifest.name + subpath.slice(1),
    ...files,
  }));

/**
 * Every file below a folder, relative to it and with forward slashes.
 * @param {string} folder
 * @returns {string[]}
 */
export const filesUnder = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesUnder(join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
        : [entry.name],
    )
    .sort();

/** @returns {[specifier: string, sourceFile: string][]} */
export function sourceEntries() {
  return workspacePackages().flatMap((found) =>
    entriesOf(found).map(
      (entry) =>
        /** @type {[string, string]} */ ([
          entry.specifier,
          join(found.directory, entry.default.replace("dist", "src").replace(/\.js$/, ".ts")),
        ]),
    ),
  );
}
