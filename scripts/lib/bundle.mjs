// Node spends about a millisecond on each module that it loads, so packages of many small files are bundled.
// Rollup does it because esbuild turns each top-level `const` into a `var`, which V8 cannot treat as a constant.
import { existsSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { transform } from "esbuild";
import { rollup } from "rollup";
import { entriesOf, filesUnder, readJson } from "./workspace.mjs";

/** @type {import("rollup").Plugin} */
const typescript = {
  name: "typescript",
  resolveId: (specifier, importer) =>
    importer &&
    (specifier.startsWith(".") ? resolve(dirname(importer), specifier.replace(/\.js$/, ".ts")) : false),
  transform: async (source) => (await transform(source, { loader: "ts", target: "es2023" })).code,
};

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
export async function bundle(found) {
  const { directory } = found;
  if (!readJson(join(directory, "tsconfig.json")).compilerOptions?.emitDeclarationOnly || !isStale(directory))
    return;
  const dist = join(directory, "dist");
  const entries = entriesOf(found).map((entry) => entry.default.replace(/^\.\/dist\/|\.js$/g, ""));
  const built = await rollup({
    input: Object.fromEntries(entries.map((name) => [name, join(directory, "src", `${name}.ts`)])),
    plugins: [typescript],
    treeshake: { moduleSideEffects: false },
  });
  const { output } = await built.write({
    dir: dist,
    chunkFileNames: "chunks/[hash].js",
    hashCharacters: "base36",
    hoistTransitiveImports: false,
    minifyInternalExports: false,
  });
  await built.close();
  const written = new Set(output.map(({ fileName }) => join(dist, fileName)));
  for (const path of filesUnder(dist).map((file) => join(dist, file))) {
    if (path.endsWith(".js") && !written.has(path)) rmSync(path, { force: true });
  }
}
