// Node spends about a millisecond on each module that it loads, so packages of many small files are bundled.
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { entriesOf, filesUnder } from "./workspace.mjs";

export const BUNDLED = ["core"];

const BANNER = "// Bundled from the package's TypeScript source.";

/**
 * Whether tsc has built the package since it was last bundled.
 * @param {string} directory
 */
function isStale(directory) {
  const [record, entry] = [join(directory, ".tsbuildinfo"), join(directory, "dist", "index.js")];
  if (!existsSync(record) || !existsSync(entry)) return false;
  return (
    statSync(record).mtimeMs >= statSync(entry).mtimeMs || !readFileSync(entry, "utf8").startsWith(BANNER)
  );
}

/**
 * Replaces the JavaScript that tsc wrote with one file for each entry point, and the chunks that they share.
 * @param {import("./workspace.mjs").Package} found
 */
export function bundle(found) {
  const { directory } = found;
  if (!isStale(directory)) return;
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
    banner: { js: BANNER },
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
