// Rehearses the release workflow's commands. Each test depends on the one before.
import { appendFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { exec } from "../lib/exec.ts";
import { commitAll, copyCheckout, GIT_ENVIRONMENT } from "../lib/scratch.ts";
import { npmTool } from "../lib/tools.ts";
import { readJson, SCOPE, workspacePackages } from "../lib/workspace.mjs";
import { readFiles } from "../new/files.ts";
import { emptyFolder, install, newProject, runProgram } from "./consumer.ts";
import { type Registry, startRegistry } from "./registry.ts";

const folders = workspacePackages().map(({ folder }) => folder);
let registry: Registry;
let checkout: string;
let pnpmProgram: string;
let first: Record<string, string>;
let pinned: string;
let pinnedFiles: object;

const pnpm = (args: string[], env: NodeJS.ProcessEnv = {}) =>
  exec(pnpmProgram, args, {
    cwd: checkout,
    env: { ...GIT_ENVIRONMENT, PATH: dirname(pnpmProgram) + delimiter + process.env.PATH, ...env },
  });

const versions = (): Record<string, string> =>
  Object.fromEntries(
    folders.map((folder) => [folder, readJson(join(checkout, "packages", folder, "package.json")).version]),
  );

/** Runs the release with an npm config that has only the loopback registry, and none of the user's credentials. */
async function release(): Promise<void> {
  const settings = join(emptyFolder(), "npmrc");
  const token = `${registry.url.replace("http:", "")}:_authToken=rehearsal`;
  writeFileSync(settings, `registry=${registry.url}\n@baluster:registry=${registry.url}\n${token}\n`);
  await pnpm(["run", "release"], {
    npm_config_userconfig: settings,
    NPM_CONFIG_USERCONFIG: settings,
    npm_config_registry: registry.url,
    NPM_CONFIG_REGISTRY: registry.url,
    // Outside the workflow, the script itself refuses any registry that is not on loopback.
    GITHUB_ACTIONS: undefined,
    GITHUB_SERVER_URL: registry.url.slice(0, -1),
    GITHUB_REPOSITORY: "rehearsal",
  });
  await commitAll(checkout);
}

async function published(folder: string): Promise<Record<string, { repository: object }>> {
  return (await (await fetch(registry.url + encodeURIComponent(SCOPE + folder))).json()).versions ?? {};
}

function project(): string {
  const folder = newProject();
  // Use a fresh cache, because an earlier run's registry may have had the same port.
  writeFileSync(join(folder, ".npmrc"), `@baluster:registry=${registry.url}\ncache=${emptyFolder()}\n`);
  return folder;
}

const installedPii = (cwd: string) => readFiles(join(cwd, "node_modules", SCOPE, "pii"));
const installedVersion = (cwd: string, folder: string) =>
  readJson(join(cwd, "node_modules", SCOPE, folder, "package.json")).version;
const nextMinor = (version = "") => version.replace(/(\d+)\.\d+$/, (_, minor) => `${Number(minor) + 1}.0`);

const PROGRAM = `
  import { createRunner } from "@baluster/core";
  import * as guard from "@baluster/pii";
  const { value } = await createRunner({ guards: [guard.pii()] }).checkInput("ada@example.com");
  console.log(value, "addedLater" in guard);`;

beforeAll(async () => {
  pnpmProgram = await npmTool("pnpm");
  registry = await startRegistry();
  checkout = await copyCheckout(emptyFolder());
  await pnpm(["install", "--frozen-lockfile", "--prefer-offline"]);
  await pnpm(["run", "version-packages"]);
  await commitAll(checkout);
  first = versions();
});
afterAll(() => registry?.stop());

test("publishes every package, naming the repository that provenance needs", async () => {
  await release();
  for (const folder of folders) {
    expect(await published(folder)).toMatchObject({
      [`${first[folder]}`]: { repository: { directory: `packages/${folder}` } },
    });
  }
});

test("installs one guard at an exact version, with core and no other", async () => {
  pinned = project();
  await install("npm", ["--save-exact", `${SCOPE}pii@${first.pii}`], pinned);
  expect(readdirSync(join(pinned, "node_modules", SCOPE))).toEqual(["core", "pii"]);
  expect(await runProgram("use.mjs", PROGRAM, pinned)).toEqual(["[EMAIL_ADDRESS] false"]);
  pinnedFiles = installedPii(pinned);
});

test("a minor changeset on pii and core moves no other package", async () => {
  appendFileSync(join(checkout, "packages/pii/src/index.ts"), "export const addedLater = true;\n");
  const changeset = `---\n"${SCOPE}pii": minor\n"${SCOPE}core": minor\n---\n\nAdd something.\n`;
  writeFileSync(join(checkout, ".changeset", "rehearsal.md"), changeset);
  await pnpm(["run", "version-packages"]);

  expect(versions()).toEqual({ ...first, pii: nextMinor(first.pii), core: nextMinor(first.core) });
  const changed = await exec("git", ["status", "--porcelain"], { cwd: checkout });
  expect(changed.split("\n").filter((line) => line && !/ packages\/(pii|core)\//.test(line))).toEqual([]);
  await pnpm(["install", "--frozen-lockfile", "--prefer-offline"]);
});

test("the next release publishes those two alone", async () => {
  await release();
  for (const [folder, version] of Object.entries(versions())) {
    expect(Object.keys(await published(folder))).toEqual([...new Set([first[folder], version])]);
  }
  const cwd = project();
  await install("npm", [`${SCOPE}pii`], cwd);
  expect(await runProgram("use.mjs", PROGRAM, cwd)).toEqual(["[EMAIL_ADDRESS] true"]);
  expect(Object.keys(installedPii(cwd))).not.toContain("CHANGELOG.md");
});

test("the pinned install is unchanged, even without its lockfile, and runs on the newer core", async () => {
  await exec("npm", ["update", "--no-audit", "--prefer-online"], { cwd: pinned });
  expect(installedPii(pinned)).toEqual(pinnedFiles);

  for (const name of ["node_modules", "package-lock.json"]) rmSync(join(pinned, name), { recursive: true });
  await install("npm", ["--prefer-online"], pinned);
  expect(installedPii(pinned)).toEqual(pinnedFiles);
  expect(installedVersion(pinned, "core")).toBe(nextMinor(first.core));
  expect(await runProgram("use.mjs", PROGRAM, pinned)).toEqual(["[EMAIL_ADDRESS] false"]);
});
