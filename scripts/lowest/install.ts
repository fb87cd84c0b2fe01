import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execPnpm } from "../lib/exec.ts";
import { cached } from "../lib/tools.ts";
import { jsonText, type Package, readJson, root, SCOPE } from "../lib/workspace.mjs";
import { companionsOf, lowestInstalls, type Versions } from "./versions.ts";

/** Where the installs with the lowest peers are cached. */
export const INSTALLS = join(root, ".cache", "lowest");

const theirs = (ranges: Versions = {}) => Object.entries(ranges).filter(([name]) => !name.startsWith(SCOPE));

async function install(label: string, dependencies: Versions): Promise<string> {
  const manifest = jsonText({ private: true, type: "module", dependencies });
  const hash = createHash("sha256").update(manifest).digest("hex").slice(0, 6);
  const fill = (cwd: string) => {
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, "package.json"), manifest);
    return execPnpm(["install", "--ignore-workspace", "--ignore-scripts", "--no-frozen-lockfile"], { cwd });
  };
  return cached(`${label} ${hash}`, fill, INSTALLS);
}

/** Copies an adapter's source beside each install of its lowest peers, and gives the copies' folders. */
export async function copiesOnLowestPeers({ folder, directory, manifest }: Package): Promise<string[]> {
  const installed = Object.fromEntries(
    theirs({ ...manifest.dependencies, ...manifest.devDependencies }).map(([name]) => [
      name,
      readJson(join(directory, "node_modules", name, "package.json")).version,
    ]),
  );
  const companionsFile = join(directory, "src", "testing", "lowest.json");
  const companions = existsSync(companionsFile) ? readJson(companionsFile) : {};
  const copies: string[] = [];
  for (const peers of lowestInstalls(Object.fromEntries(theirs(manifest.peerDependencies)), installed)) {
    const label = [folder, ...Object.values(peers)].join(" ");
    const packages = join(
      await install(label, { ...installed, ...companionsOf(peers, companions), ...peers }),
      "packages",
    );
    rmSync(packages, { recursive: true, force: true });
    // Copy it, because a symlink would resolve its imports from the workspace's node_modules.
    cpSync(join(directory, "src"), join(packages, folder, "src"), { recursive: true });
    symlinkSync(join(root, "packages", "testkit"), join(packages, "testkit"), "junction");
    console.log(
      `${folder}: ${Object.entries(peers)
        .map((peer) => peer.join("@"))
        .join(", ")}`,
    );
    copies.push(join(packages, folder));
  }
  return copies;
}
