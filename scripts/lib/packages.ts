import { Refusal } from "./command.ts";
import { type Package, SCOPE, workspacePackages } from "./workspace.mjs";

/** By its folder or its full name. */
export function packageNamed(name: string): Package {
  const all = workspacePackages();
  const found = all.find(({ folder, manifest }) => name === folder || name === manifest.name);
  if (found) return found;
  throw new Refusal(
    `No package is named "${name}". There are: ${all.map(({ folder }) => folder).join(", ")}.`,
  );
}

/** No names at all means every package. */
export const packagesNamed = (names: readonly string[]): Package[] =>
  names.length > 0 ? names.map(packageNamed) : workspacePackages();

/** The peers that are packages of this workspace. */
export const siblingPeers = ({ manifest }: Package): Package[] =>
  Object.keys(manifest.peerDependencies ?? {})
    .filter((name) => name.startsWith(SCOPE))
    .map(packageNamed);
