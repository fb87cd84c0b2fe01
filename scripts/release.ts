// `pnpm release`: builds, and publishes each package whose version the registry does not have yet.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { command, Refusal } from "./lib/command.ts";
import { exec } from "./lib/exec.ts";
import { build, runOrExit } from "./lib/run.mjs";
import { jsonText, root, workspacePackages } from "./lib/workspace.mjs";

async function registryHost(): Promise<string> {
  const setting = async (name: string) =>
    (await exec("npm", ["config", "get", name, "--loglevel=error"], { cwd: root })).trim();
  const scoped = await setting("@baluster:registry");
  return new URL(scoped === "undefined" ? await setting("registry") : scoped).hostname;
}

await command(async () => {
  const { GITHUB_ACTIONS, GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  if (!GITHUB_ACTIONS && (await registryHost()) !== "127.0.0.1") {
    throw new Refusal(
      "Only the release workflow publishes, so that every version has provenance. To rehearse: pnpm e2e release",
    );
  }
  build();

  // The registry accepts provenance only if the manifest names the repository that built the package.
  for (const { folder, directory, manifest } of GITHUB_REPOSITORY ? workspacePackages() : []) {
    const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`;
    const repository = { type: "git", url, directory: `packages/${folder}` };
    writeFileSync(join(directory, "package.json"), jsonText({ ...manifest, repository }));
  }

  // The root's .npmrc silences npm, and Changesets reads npm's answers.
  process.env.npm_config_loglevel = "warn";
  runOrExit(process.execPath, [join(root, "node_modules", "@changesets", "cli", "bin.js"), "publish"]);
});
