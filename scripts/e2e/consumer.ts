// Helpers that act as a user would in a project of their own: install packages, then run and type-check code.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { inject } from "vitest";
import { type Example, INSPECT } from "../lib/examples.ts";
import { exec, execPnpm } from "../lib/exec.ts";
import { scratchFolder } from "../lib/scratch.ts";
import { tarballName } from "../lib/tarballs.ts";
import { jsonText, type Package, root } from "../lib/workspace.mjs";

/** The package managers that installs are tested with. */
export const CLIENTS = ["npm", "pnpm"] as const;
/** The name of a package manager. */
export type Client = (typeof CLIENTS)[number];

/** A new folder, removed when the tests end. */
export const emptyFolder = (): string => scratchFolder(inject("scratch"));

/** The path of a package's tarball, which the global set-up has packed. */
export const tarballOf = (found: Package): string => join(inject("scratch"), tarballName(found));

/** Unpacks a tarball, and returns the folder that holds its files. */
export async function unpack(tarball: string): Promise<string> {
  const cwd = emptyFolder();
  await exec("tar", ["-xzf", tarball], { cwd });
  return join(cwd, "package");
}

/** A new folder with only a package.json. */
export function newProject(manifest: object = {}): string {
  const folder = emptyFolder();
  writeFileSync(join(folder, "package.json"), jsonText({ private: true, ...manifest }));
  return folder;
}

/** Installs packages into the project at `cwd`. */
export const install = (client: Client, specs: readonly string[], cwd: string): Promise<string> =>
  client === "npm"
    ? exec("npm", ["install", "--no-audit", "--no-fund", ...specs], { cwd })
    : execPnpm(["add", "--prefer-offline", ...specs], { cwd });

/** The names of all installed packages, including transitive dependencies. */
export async function installedNames(client: Client, cwd: string): Promise<string[]> {
  const listing =
    client === "npm"
      ? await exec("npm", ["ls", "--all", "--parseable"], { cwd })
      : await execPnpm(["ls", "--depth=Infinity", "--parseable"], { cwd });
  const paths = new Set(listing.split("\n").filter((path) => path.includes("/node_modules/")));
  return Array.from(paths, (path) => path.replace(/.*\/node_modules\//, "")).sort();
}

/** Writes a program to a file, runs it, and returns the lines that it prints. */
export async function runProgram(file: string, code: string, cwd: string): Promise<string[]> {
  writeFileSync(join(cwd, file), code);
  return (await exec(process.execPath, [file], { cwd })).trimEnd().split("\n");
}

/** The two ways to load a package. */
export const FORMS = ["import", "require"] as const;

/** Runs an example as a module, or rewritten as CommonJS. */
export function runExample(
  { code }: Pick<Example, "code">,
  form: (typeof FORMS)[number],
  cwd: string,
): Promise<string[]> {
  const module = `import { inspect as $inspect } from "node:util";\nObject.assign($inspect.defaultOptions, ${inspect(INSPECT)});\n${code}`;
  if (form === "import") return runProgram("example.mjs", module, cwd);
  const script = module.replace(/^import (?:\* as )?(\{[^}]*\}|\w+) from (".+");$/gm, (_, names, from) => {
    return `const ${names.replaceAll(" as ", ": ")} = require(${from});`;
  });
  return runProgram("example.cjs", `(async () => {\n${script}\n})();`, cwd);
}

/** Throws unless `require` and `import` both load each specifier, and give the same exports. */
export function loadBothWays(specifiers: readonly string[], cwd: string): Promise<unknown> {
  const code = `const assert = require("node:assert");
    for (const specifier of ${JSON.stringify(specifiers)}) {
      const required = require(specifier);
      import(specifier).then((imported) => assert.deepStrictEqual({ ...required }, { ...imported }));
    }`;
  return runProgram("load.cjs", code, cwd);
}

/** Type-checks the declarations themselves, with no @types package installed. */
export function checkTypes(specifiers: readonly string[], cwd: string): Promise<string> {
  const code = specifiers.map((specifier, at) => `export * as entry${at} from "${specifier}";\n`).join("");
  writeFileSync(join(cwd, "types.mts"), code);
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  return exec(process.execPath, [tsc, "--noEmit", "--strict", "--module", "nodenext", "types.mts"], { cwd });
}
