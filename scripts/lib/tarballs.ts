import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { execPnpm } from "./exec.ts";
import { type Package, root } from "./workspace.mjs";

/** The file name that `pnpm pack` gives a package. */
export const tarballName = ({ folder, manifest }: Package): string =>
  `baluster-${folder}-${manifest.version}.tgz`;

/** Packs built packages with pnpm, because npm would leave `workspace:` ranges in the manifests. */
export async function pack(packages: readonly Package[], destination: string): Promise<string[]> {
  mkdirSync(destination, { recursive: true });
  const filters = packages.flatMap(({ manifest }) => ["--filter", manifest.name]);
  await execPnpm([...filters, "pack", "--pack-destination", destination], { cwd: root });
  return packages.map((found) => join(destination, tarballName(found)));
}
