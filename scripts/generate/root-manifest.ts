// The root is what a git URL installs. scripts/prepare.mjs builds the files that this points to.
import { join, posix } from "node:path";
import { Refusal } from "../lib/command.ts";
import { entriesOf, jsonText, readJson, root, SCOPE, workspacePackages } from "../lib/workspace.mjs";

const sorted = <T>(record: Record<string, T>) =>
  Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));

export function rootManifest(): string {
  const exports: Record<string, object> = {};
  const bin: Record<string, string> = {};
  const dependencies: Record<string, string> = {};
  const peers: Record<string, object> = {};

  for (const found of workspacePackages()) {
    const { folder, manifest } = found;
    const built = (file: string) => `./${posix.join("dist", folder, file)}`;
    for (const entry of entriesOf(found)) {
      exports[entry.specifier.replace(SCOPE, "./")] = {
        types: built(entry.types),
        default: built(entry.default),
      };
    }
    for (const [name, file] of Object.entries(manifest.bin ?? {})) bin[name] = built(file);
    for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
      if ((dependencies[name] ?? range) !== range) {
        throw new Refusal(
          `${manifest.name} wants ${name}@${range}, and another package ${dependencies[name]}.`,
        );
      }
      dependencies[name] = range;
    }
    // Optional and with no range: whoever wants one guard must not have to match every framework's version.
    for (const name of Object.keys(manifest.peerDependencies ?? {})) {
      if (!name.startsWith(SCOPE)) peers[name] = { optional: true };
    }
  }

  const current = readJson(join(root, "package.json"));
  return jsonText({
    ...current,
    bin,
    exports,
    dependencies: sorted(dependencies),
    peerDependenciesMeta: sorted(peers),
    devDependencies: Object.fromEntries(
      Object.entries(current.devDependencies).filter(([name]) => !(name in dependencies)),
    ),
  });
}
