// Node spends about a millisecond on each module that it loads, so packages of many small files are bundled.
import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { entriesOf, filesUnder, readJson } from "./workspace.mjs";

/**
 * Whether tsc has checked new source since the package was last bundled.
 * @param {string} directory
 */
function isStale(directory) {
  const [record, entry] = [join(directory, ".tsbuildinfo"), join(directory, "dist", "index.js")];
  return existsSync(record) && (!existsSync(entry) || statSync(record).mtimeMs >= statSync(entry).mtimeMs);
}

/**
 * Writes one file for each entry point, and the chunks that they share. Only for a package whose tsconfig.json
 * leaves the JavaScript to this, with `emitDeclarationOnly`.
 * @param {import("./workspace.mjs").Package} found
 */
export function bundle(found) {
  const { directory } = found;
  if (!readJson(join(directory, "tsconfig.json")).compilerOptions?.emitDeclarationOnly || !isStale(directory))
    return;
  const dist = join(directory, "dist");
  const { outputFiles } = buildSync({
    absWorkingDir: directory,
    entryPoints: entriesOf(found).map((entry) =>
      entry.default.replace("dist", "src").replace(/\.js$/, ".ts"),
    ),
    outbase: "src",
    outdir: dist,
    chunkNames: "chunks/[hash]",
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    target: "es2023",
    write: false,
  });
  for (const { path, contents } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
  const written = new Set(outputFiles.map(({ path }) => path));
  for (const path of filesUnder(dist).map((file) => join(dist, file))) {
    if (path.endsWith(".js") && !written.has(path)) rmSync(path, { force: true });
  }
}
