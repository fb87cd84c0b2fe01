import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exec } from "./exec.ts";
import { root } from "./workspace.mjs";

/** A new folder outside the checkout, where nothing resolves to the workspace's node_modules. */
export const scratchFolder = (parent = tmpdir()): string =>
  realpathSync(mkdtempSync(join(parent, "baluster-")));

/** Deletes a folder and all that it holds. */
export const removeFolder = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

const AUTHOR = {
  GIT_AUTHOR_NAME: "Scratch copy",
  GIT_AUTHOR_EMAIL: "scratch@example.invalid",
  GIT_COMMITTER_NAME: "Scratch copy",
  GIT_COMMITTER_EMAIL: "scratch@example.invalid",
};

/** Lets git commit and tag in a scratch copy, whatever the user's own settings. */
export const GIT_ENVIRONMENT = { ...AUTHOR, GIT_CONFIG_GLOBAL: "/dev/null" };

/** Commits every change in a scratch repository. */
export async function commitAll(cwd: string): Promise<void> {
  await exec("git", ["add", "--all"], { cwd, env: GIT_ENVIRONMENT });
  await exec("git", ["commit", "--quiet", "--allow-empty", "--message", "Scratch"], {
    cwd,
    env: GIT_ENVIRONMENT,
  });
}

/** Copies the tracked files, with uncommitted changes, into an empty folder, and makes that a git repository. */
export async function copyCheckout(cwd: string): Promise<string> {
  const tracked = (await exec("git", ["ls-files", "-z"], { cwd: root })).split("\0");
  for (const file of tracked)
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(cwd, file));
  await exec("git", ["init", "--quiet", "--initial-branch=main"], { cwd, env: GIT_ENVIRONMENT });
  await commitAll(cwd);
  return cwd;
}
