// A user's project, with the packed packages installed, and the code that runs the probes in it.
import { join } from "node:path";
import { type BuildFailure, build } from "esbuild";
import { INSPECT } from "../lib/examples.ts";
import { exec } from "../lib/exec.ts";
import { outsidePeers } from "../lib/packages.ts";
import { pack } from "../lib/tarballs.ts";
import { jsonText, type Package } from "../lib/workspace.mjs";
import { writeFiles } from "../new/files.ts";
import { moduleOf, type Probe } from "./probes.ts";

/** A portable copy of Node's `util.inspect`, so that every runtime prints values as the manual shows them. */
const PRINTER = "node-inspect-extracted";

/** What one probe printed, and the error that it threw, if any. */
export interface Report {
  readonly prints: readonly string[];
  readonly error?: string;
}

/** A folder with the probes and the harness that runs them. */
export interface Project {
  readonly folder: string;
  /** One module for each probe. */
  readonly files: readonly string[];
}

const HARNESS = `import { formatWithOptions } from "${PRINTER}";

export async function runProbes(files) {
  const reports = [];
  for (const file of files) {
    const prints = [];
    const options = { ...${JSON.stringify(INSPECT)}, breakLength: Infinity };
    const log = (...values) => prints.push(...formatWithOptions(options, ...values).split("\\n"));
    try {
      // In a variable, or the bundler would take it for a glob.
      const path = "./" + file;
      await (await import(path)).probe({ ...console, log });
      reports.push({ prints });
    } catch (error) {
      reports.push({ prints, error: String(error) });
    }
  }
  return JSON.stringify(reports);
}`;

/** Installs the packed packages and their peers, and returns the names of the packages that probes may import. */
export async function installPacked(packages: readonly Package[], folder: string): Promise<string[]> {
  const peers = new Map(packages.flatMap(outsidePeers));
  const specs = [
    ...(await pack(packages, folder)),
    ...Array.from(peers, ([name, version]) => `${name}@${version}`),
    `${PRINTER}@3.3.3`,
  ];
  writeFiles(folder, { "package.json": jsonText({ private: true, type: "module" }) });
  await exec("npm", ["install", "--no-audit", "--no-fund", ...specs], { cwd: folder });
  const own = packages.flatMap(({ manifest }) => [
    manifest.name,
    ...Object.keys(manifest.dependencies ?? {}),
  ]);
  return [...own, ...peers.keys()];
}

/** Writes the probes and the harness into a project. */
export function writeProbes(probes: readonly Probe[], folder: string): Project {
  const modules = Object.fromEntries(probes.map((probe, at) => [`probe-${at}.js`, moduleOf(probe)]));
  writeFiles(folder, { ...modules, "harness.js": HARNESS });
  return { folder, files: Object.keys(modules) };
}

/**
 * Bundles the project with no polyfills for Node's modules. A probe that cannot be bundled is replaced by a throw
 * of the error.
 */
export async function bundled({ folder, files }: Project, conditions: string[]): Promise<Project> {
  const outdir = join(folder, conditions.join("-"));
  for (const file of ["harness.js", ...files]) {
    await build({
      entryPoints: [join(folder, file)],
      outdir,
      conditions,
      bundle: true,
      format: "esm",
      platform: "browser",
      logLevel: "silent",
    }).catch(({ errors }: BuildFailure) => {
      writeFiles(outdir, { [file]: `throw new Error(${JSON.stringify(errors[0]?.text)});` });
    });
  }
  return { folder: outdir, files };
}
