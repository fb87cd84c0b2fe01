// Reads the docs, changelogs and code of installed packages, as training text that has no names in it.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/workspace.mjs";

/** The folder in which pnpm keeps the installed packages. */
export const STORE = join(root, "node_modules", ".pnpm");

/** The packages that training reads, as pnpm names their folders. Benchmarks measure on all the others. */
const TRAINED_ON = (
  "ai@7.1.5 @ai-sdk+gateway@4.0.167 @biomejs+biome@2.6.11 @types+node@20.19.43 ajv@8.20.0 argparse@2.0.1 " +
  "big.js@7.0.1 chardet@2.2.0 enquirer@2.4.1 express@5.3.0 fs-extra@8.1.0 hono@4.13.28 iconv-lite@0.7.3 " +
  "ioredis@6.2.0 js-yaml@4.3.3 markdown-it@15.0.3 micromatch@4.0.8 mustache@4.2.0 object-inspect@1.14.0 " +
  "postcss@8.5.35 qs@6.17.2 semver@7.8.6 typescript@6.0.3 validator@13.15.35 vitest@4.1.12 ws@8.23.4"
).split(" ");

const nameOf = (folder: string): string => folder.slice(0, folder.indexOf("@", 1));

/** Whether training read any version of the package in a folder of the store. */
export const isTrainedOn = (folder: string): boolean =>
  TRAINED_ON.some((known) => nameOf(known) === nameOf(folder));

/** Where one version of a package is installed. */
export function installedAt(version: string): string {
  const folder = readdirSync(STORE).find((name) => name === version || name.startsWith(`${version}_`));
  if (!folder)
    throw new Error(`Training reads ${version}, which is not installed. Update the list that names it.`);
  return join(STORE, folder, "node_modules", nameOf(version).replace("+", "/"));
}

/** The paths of all files below a folder, sorted, without `.bin` folders. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === ".bin" ? [] : filesUnder(path);
      return entry.isFile() ? [path] : [];
    })
    .sort();
}

function distinctLines(files: readonly string[]): string[] {
  const lines = files.flatMap((file) => readFileSync(file, "utf8").split(/\r?\n/));
  return [...new Set(lines.filter((line) => line.length < 500 && /[A-Za-z]{3}/.test(line)))];
}

/** The distinct lines of the packages that training reads, by kind. */
export function installedLines(): Record<"docs" | "code" | "translations", string[]> {
  const files = TRAINED_ON.flatMap((version) => filesUnder(installedAt(version)));
  const translations = files.filter((file) =>
    /[/\\](cs|de|es|fr|it|pl|pt-br|tr)[/\\]diagnosticMessages/.test(file),
  );
  return {
    docs: distinctLines(files.filter((file) => /\.mdx?$/.test(file))),
    code: distinctLines(files.filter((file) => /\.(js|ts)$/.test(file) && statSync(file).size < 3_000_000)),
    translations: translations.flatMap((file) =>
      Object.values<string>(JSON.parse(readFileSync(file, "utf8"))),
    ),
  };
}
