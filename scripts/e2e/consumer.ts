// What a user does in a project of their own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { inject } from "vitest";
import { type Example, INSPECT } from "../lib/examples.ts";
import { exec, execPnpm } from "../lib/exec.ts";
import { scratchFolder } from "../lib/scratch.ts";
import { tarballName } from "../lib/tarballs.ts";
import { jsonText, type Package, root } from "../lib/workspace.mjs";

export const CLIENTS = ["npm", "pnpm"] as const;
export type Client = (typeof CLIENTS)[number];

export const emptyFolder = (): string => scratchFolder(inject("scratch"));

export const tarballOf = (found: Package): string => join(inject("scratch"), tarballName(found));

/** Gives the folder of the tarball's files. */
export async function unpack(tarball: string): Promise<string> {
  const cwd = emptyFolder();
  await exec("tar", ["-xzf", tarball], { cwd });
  return join(cwd, "package");
}

export function newProject(manifest: object = {}): string {
  const folder = emptyFolder();
  writeFileSync(join(folder, "package.json"), jsonText({ private: true, ...manifest }));
  return folder;
}

export const install = (client: Client, specs: readonly string[], cwd: string): Promise<string> =>
  client === "npm"
    ? exec("npm", ["install", "--no-audit", "--no-fund", ...specs], { cwd })
    : execPnpm(["add", "--prefer-offline", ...specs], { cwd });

/** The names of all that is installed, at any depth. */
export async function installedNames(client: Client, cwd: string): Promise<string[]> {
  const listing =
    client === "npm"
      ? await exec("npm", ["ls", "--all", "--parseable"], { cwd })
      : await execPnpm(["ls", "--depth=Infinity", "--parseable"], { cwd });
  const paths = new Set(listing.split("\n").filter((path) => path.includes("/node_modules/")));
  return Array.from(paths, (path) => path.replace(/.*\/node_modules\//, "")).sort();
}

/** Gives the lines that the program prints. */
export async function runProgram(file: string, code: string, cwd: string): Promise<string[]> {
  writeFileSync(join(cwd, file), code);
  return (await exec(process.execPath, [file], { cwd })).trimEnd().split("\n");
}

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

/** Throws unless each specifier loads both ways, as one and the same module. */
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
