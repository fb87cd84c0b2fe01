import type { TestProject } from "vitest/node";
import { build } from "../lib/run.mjs";
import { removeFolder, scratchFolder } from "../lib/scratch.ts";
import { pack } from "../lib/tarballs.ts";
import { workspacePackages } from "../lib/workspace.mjs";

declare module "vitest" {
  interface ProvidedContext {
    /** Holds every package's tarball, and the tests' own folders. */
    scratch: string;
  }
}

/** Builds and packs every package once, for all the tests. */
export default async function setup({ provide }: TestProject) {
  build();
  const scratch = scratchFolder();
  await pack(workspacePackages(), scratch);
  provide("scratch", scratch);
  return () => removeFolder(scratch);
}
