import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import type { Guard, RunnerOptions } from "@baluster/core";
import { POLICY_EXTENSIONS, readPolicyFile } from "./policy-file.js";

const MODULE_EXTENSIONS = ["ts", "mts", "cts", "js", "mjs", "cjs"];

/** The config of the current folder. A policy file counts only if there is no module, which may be what reads it. */
export function findConfig(): string | undefined {
  for (const extensions of [MODULE_EXTENSIONS, POLICY_EXTENSIONS]) {
    const found = extensions
      .map((extension) => `baluster.config.${extension}`)
      .filter((name) => existsSync(name));
    if (found.length > 1) throw new Error(`found ${found.join(" and ")}: choose one with --config`);
    if (found[0]) return found[0];
  }
  return undefined;
}

async function importModule(file: string): Promise<RunnerOptions> {
  // jiti reads TypeScript on Node 20 too.
  const { createJiti } = await import("jiti");
  const jiti = createJiti(import.meta.url, { fsCache: false });
  const config: object = Object(await jiti.import(resolve(file), { default: true }));
  if (Array.isArray(config)) return { guards: config };
  if ("guards" in config) return config as RunnerOptions;
  if ("contractVersion" in config) return { guards: [config as Guard] };
  throw new Error("its default export must be a list of guards, such as [pii()]");
}

/** Reads a policy file or imports a module, as the file's extension says. */
export async function loadConfig(file: string): Promise<RunnerOptions> {
  if (!existsSync(file)) throw new Error("no such file");
  return POLICY_EXTENSIONS.includes(extname(file).slice(1).toLowerCase())
    ? readPolicyFile(file)
    : importModule(file);
}
