import { join } from "node:path";
import { Refusal } from "./command.ts";
import { type Package, readJson, SCOPE, workspacePackages } from "./workspace.mjs";

/** Finds a package by its folder or its full name. */
export function packageNamed(name: string): Package {
  const all = workspacePackages();
  const found = all.find(({ folder, manifest }) => name === folder || name === manifest.name);
  if (found) return found;
  throw new Refusal(
    `No package is named "${name}". There are: ${all.map(({ folder }) => folder).join(", ")}.`,
  );
}

/** Finds these packages, or every package if no names are given. */
export const packagesNamed = (names: readonly string[]): Package[] =>
  names.length > 0 ? names.map(packageNamed) : workspacePackages();

/** These packages and their peers from this workspace. Optional peers are included only with `optional`. */
export function withSiblingPeers(packages: readonly Package[], { optional = false } = {}): Package[] {
  const names = packages.flatMap(({ manifest }) => [
    manifest.name,
    ...Object.keys(manifest.peerDependencies ?? {}).filter(
      (name) => optional || !manifest.peerDependenciesMeta?.[name],
    ),
  ]);
  return workspacePackages().filter(({ manifest }) => names.includes(manifest.name));
}

/** The peers from outside the workspace, such as an adapter's framework, with the versions that are installed here. */
export const outsidePeers = ({ directory, manifest }: Package): [name: string, version: string][] =>
  Object.keys(manifest.peerDependencies ?? {})
    .filter((name) => !name.startsWith(SCOPE))
    .map((name) => [name, readJson(join(directory, "node_modules", name, "package.json")).version]);
