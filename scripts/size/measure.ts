import { existsSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { entriesOf, type Package, readJson, root } from "../lib/workspace.mjs";

/** The file that holds the size budgets. */
export const BUDGETS = "scripts/size/budgets.json";

/** The size budgets in kB, by package folder. */
export const readBudgets = (): Record<string, number> =>
  existsSync(join(root, BUDGETS)) ? readJson(join(root, BUDGETS)) : {};

/** A budget for this size, with room for fixes but not for another library. */
export const budgetFor = (kilobytes: number): number => Math.ceil(kilobytes * 1.1 + 1);

/** The size in kB, minified and gzipped, of these packages' exports and dependencies, without their other peers. */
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

/** The gzipped size in kB of a program that imports only some names, given by package folder. */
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
