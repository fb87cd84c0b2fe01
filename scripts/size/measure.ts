import { existsSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { entriesOf, type Package, readJson, root } from "../lib/workspace.mjs";

export const BUDGETS = "scripts/size/budgets.json";

/** In kB, by package folder. */
export const readBudgets = (): Record<string, number> =>
  existsSync(join(root, BUDGETS)) ? readJson(join(root, BUDGETS)) : {};

/** Room for fixes, but not for another library. */
export const budgetFor = (kilobytes: number): number => Math.ceil(kilobytes * 1.1 + 1);

/** All that these packages export, with their dependencies and without other peers: minified, gzipped, in kB. */
export async function bundledSize(packages: readonly Package[]): Promise<number> {
  const names = packages.map(({ manifest }) => manifest.name);
  const peers = packages.flatMap(({ manifest }) => Object.keys(manifest.peerDependencies ?? {}));
  const files = packages.flatMap((found) =>
    [...entriesOf(found).map((entry) => entry.default), ...Object.values(found.manifest.bin ?? {})].map(
      (file) => join(found.directory, file),
    ),
  );
  const contents = files.map((file, at) => `export * as entry${at} from ${JSON.stringify(file)};`).join("\n");
  return sizeOf(
    contents,
    peers.filter((name) => !names.includes(name)),
  );
}

/** The bundle of a program that imports only some names, given by package folder. */
export const programSize = (imports: Record<string, string>): Promise<number> =>
  sizeOf(
    Object.entries(imports)
      .map(([folder, names]) => `export { ${names} } from "./packages/${folder}/dist/index.js";`)
      .join("\n"),
  );

async function sizeOf(contents: string, external: string[] = []): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    external,
    bundle: true,
    minify: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    loader: { ".wasm": "binary" },
    legalComments: "none",
    logLevel: "error",
    write: false,
  });
  return outputFiles.reduce((sum, { contents }) => sum + gzipSync(contents).length, 0) / 1000;
}
