import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { RunnerOptions } from "@baluster/core";
import { explained } from "../source.js";
import { CATALOGUE } from "./generated/catalogue.js";
import { type Installed, importCatalogue, installHint, policyPackage } from "./installed.js";

export const POLICY_EXTENSIONS = ["yaml", "yml", "json"];

// More than any policy that `@baluster/policy` accepts, so that it is the one to refuse a longer file.
const MOST_BYTES = 2 ** 23;

/** Adds the rest of the catalogue's names: to be suggested for a misspelt one, and to say why they cannot be used. */
function withUnavailable({ factories, missing }: Installed): Record<string, unknown> {
  const all = { ...factories };
  for (const entry of CATALOGUE) {
    const problem = missing.includes(entry)
      ? `which is not installed: ${installHint(missing.map(({ specifier }) => specifier))}`
      : "in a later version than the one installed";
    for (const name of entry.names.filter((each) => !Object.hasOwn(all, each))) {
      const get = () => {
        throw new Error(`"${name}" needs ${entry.specifier}, ${problem}`);
      };
      Object.defineProperty(all, name, { enumerable: true, get });
    }
  }
  return all;
}

/** Reads a YAML or JSON policy, and imports only the packages that it names. */
export async function readPolicyFile(file: string): Promise<RunnerOptions> {
  const bytes = await buffer(createReadStream(file, { end: MOST_BYTES })).catch((error) => {
    throw explained(error);
  });
  const { namesUsed, readRunnerOptions } = await policyPackage();
  const wanted = namesUsed(bytes, { file }).map((name) => name.replace(/\..*/s, ""));
  return readRunnerOptions(bytes, withUnavailable(await importCatalogue(wanted)), { file });
}
