import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { importOptional } from "../optional.js";
import { CATALOGUE } from "./generated/catalogue.js";

type Module = Record<string, unknown>;

const packageOf = (specifier: string): string => specifier.split("/", 2).join("/");

/** How a message tells the user to get some packages. */
export const installHint = (specifiers: readonly string[]): string =>
  `run npm install ${[...new Set(specifiers.map(packageOf))].join(" ")}`;

function inCurrentProject(specifier: string): string | undefined {
  try {
    return createRequire(resolve("package.json")).resolve(specifier);
  } catch (error) {
    if (Object(error).code === "MODULE_NOT_FOUND") return undefined;
    throw error;
  }
}

/**
 * Imports a package from beside the command or else, as for a global command, from the current project. The policy
 * file's own folder is not searched: naming a file from elsewhere must not run the code that lies around it.
 */
async function importInstalled<T>(specifier: string, load: () => Promise<T>): Promise<T | undefined> {
  const beside = await importOptional(packageOf(specifier), load());
  if (beside) return beside;
  const file = inCurrentProject(specifier);
  return file === undefined ? undefined : import(pathToFileURL(file).href);
}

export async function policyPackage(): Promise<typeof import("@baluster/policy")> {
  const name = "@baluster/policy";
  const found = await importInstalled(name, () => import("@baluster/policy"));
  if (!found)
    throw new Error(`policies in YAML or JSON need ${name}, which is not installed: ${installHint([name])}`);
  return found;
}

export interface Installed {
  /** By name, the exports that policies may use. */
  readonly factories: Module;
  /** The entries of the catalogue that were wanted, and are not installed. */
  readonly missing: typeof CATALOGUE;
}

/** Imports the catalogue's packages that have one of these names, or all of them. */
export async function importCatalogue(wanted?: readonly string[]): Promise<Installed> {
  const factories: Module = {};
  const missing: typeof CATALOGUE = [];
  for (const entry of CATALOGUE) {
    if (wanted && !entry.names.some((name) => wanted.includes(name))) continue;
    const module = await importInstalled<Module>(entry.specifier, entry.load);
    if (!module) missing.push(entry);
    for (const name of entry.names) if (module?.[name] !== undefined) factories[name] = module[name];
  }
  return { factories, missing };
}
