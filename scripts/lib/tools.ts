// Tools that only some checks need. They go into .cache/ on first use, to keep the workspace's install light.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "./command.ts";
import { exec } from "./exec.ts";
import { PNPM } from "./run.mjs";
import { root } from "./workspace.mjs";

const FROM_NPM = {
  attw: "@arethetypeswrong/cli@0.18.5",
  bun: "bun@1.5.0",
  deno: "deno@2.9.6",
  pnpm: PNPM,
  publint: "publint@0.3.25",
  verdaccio: "verdaccio@6.1.6",
  workerd: "workerd@1.20261211.1",
};

const FROM_CONDA = {
  actionlint: { spec: "actionlint=1.7", program: "actionlint" },
  node20: { spec: "nodejs=20", program: "node" },
  node22: { spec: "nodejs=22", program: "node" },
  node24: { spec: "nodejs=24", program: "node" },
};

/** Returns the cache folder for `spec`, and first calls `install` to fill it if no earlier run has. */
export async function cached(
  spec: string,
  install: (folder: string) => Promise<unknown>,
  parent = join(root, ".cache"),
): Promise<string> {
  const folder = join(parent, spec.replace(/^@/, "").replace(/[^\w.]+/g, "-"));
  // Written last, so that an interrupted install is redone.
  const done = join(folder, ".installed");
  if (!existsSync(done)) {
    console.error(`Installing ${spec} into .cache/`);
    rmSync(folder, { recursive: true, force: true });
    await install(folder);
    writeFileSync(done, "");
  }
  return folder;
}

/** Installs a tool from npm if needed, and returns the path of its executable. */
export async function npmTool(name: keyof typeof FROM_NPM): Promise<string> {
  const folder = await cached(FROM_NPM[name], (cwd) => {
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, "package.json"), '{ "private": true }');
    return exec("npm", ["install", "--no-audit", "--no-fund", FROM_NPM[name]], { cwd });
  });
  return join(folder, "node_modules", ".bin", name);
}

/** Installs a tool from conda-forge if needed, and returns the path of its executable. */
export async function condaTool(name: keyof typeof FROM_CONDA): Promise<string> {
  const { spec, program } = FROM_CONDA[name];
  const folder = await cached(spec, async (prefix) => {
    const args = [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      spec,
    ];
    await exec("micromamba", args, { cwd: root }).catch((error) => {
      if (error.code !== "ENOENT") throw error;
      throw new Refusal(`This needs ${spec} from conda-forge. Install micromamba, and put it on the PATH.`);
    });
  });
  return join(folder, "bin", program);
}

/** The path of a Node of that major version: the running one if it matches, or else one from conda-forge. */
export const nodeProgram = async (major: 20 | 22 | 24): Promise<string> =>
  process.versions.node.startsWith(`${major}.`) ? process.execPath : condaTool(`node${major}`);
