import { packageNamed } from "../lib/packages.ts";
import { jsonText, type Package, workspacePackages } from "../lib/workspace.mjs";

export const COMMAND_MANIFEST = "packages/cli/package.json";

/** The packages whose exports a policy file may name. */
export const policyPackages = (): Package[] =>
  workspacePackages().filter(({ manifest }) =>
    ["guard", "detector", "rule"].includes(manifest.baluster.kind),
  );

const sorted = (entries: object): object =>
  Object.fromEntries(Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1)));

/** The command's manifest, with each of those as a peer. A new one is optional, in any version. */
export function commandManifest(): string {
  const { manifest } = packageNamed("cli");
  const added = policyPackages()
    .map((found) => found.manifest.name)
    .filter((name) => !Object.hasOwn(manifest.peerDependencies ?? {}, name));
  const extended = (
    field: "peerDependencies" | "peerDependenciesMeta" | "devDependencies",
    value: unknown,
  ) => ({
    [field]: sorted({ ...manifest[field], ...Object.fromEntries(added.map((name) => [name, value])) }),
  });
  return jsonText({
    ...manifest,
    ...extended("peerDependencies", "workspace:>=0.0.0 <2.0.0"),
    ...extended("peerDependenciesMeta", { optional: true }),
    ...extended("devDependencies", "workspace:*"),
  });
}
