import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { sourceEntries } from "../../../testkit/src/testing/workspace.ts";

const src = join(import.meta.dirname, "..");

// Bundled from source, as tests need no build, and kept at the depth of dist/, where it finds its manifest.
const bundled = (name: string) => join(src, "..", ".cache", `${name}-${process.pid}.js`);
export const bin = bundled("bin");
const library = bundled("library");

/** Imports for a config outside any project. */
export const IMPORTS = `import { block, confirm, inputGuard, outputGuard, pii, toolCallGuard, toolFlow } from ${JSON.stringify(library)};`;

const optionsWithout = (absent: string[]): BuildOptions => ({
  bundle: true,
  format: "esm",
  platform: "node",
  // Libraries in CommonJS, such as yaml, require Node's modules.
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  external: ["jiti", ...absent],
  alias: Object.fromEntries(sourceEntries().filter(([name]) => !absent.includes(name))),
});

/** Bundles the command without some packages, which it then looks for around `outfile`. */
export const bundleCommand = (outfile: string, absent: string[] = []) =>
  build({ ...optionsWithout(absent), entryPoints: [join(src, "bin.ts")], outfile });

async function bundle() {
  await bundleCommand(bin);
  const contents = ["core", "pii", "tool-flow"].map((name) => `export * from "@baluster/${name}";`).join("");
  await build({ ...optionsWithout([]), stdin: { contents, resolveDir: src }, outfile: library });
}

/** Runs the command in a folder that is empty at the start of each test. */
export function useCommand() {
  const folder = mkdtempSync(join(tmpdir(), "baluster-cli-"));
  beforeAll(bundle);
  beforeEach(() => {
    rmSync(folder, { recursive: true });
    mkdirSync(folder);
  });
  afterAll(() => {
    for (const path of [folder, bin, library]) rmSync(path, { recursive: true, force: true });
  });
  return {
    folder,
    save: (name: string, content: string | Uint8Array) => writeFileSync(join(folder, name), content),
    baluster(args: string[], options: SpawnSyncOptions = {}) {
      const run = spawnSync(process.execPath, [bin, ...args], {
        cwd: folder,
        maxBuffer: 2 ** 26,
        ...options,
      });
      return { status: run.status, stdout: `${run.stdout}`, stderr: `${run.stderr}` };
    },
  };
}
