import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { exec } from "../lib/exec.ts";
import { packageNamed, withSiblingPeers } from "../lib/packages.ts";
import { root } from "../lib/workspace.mjs";
import { install, newProject, tarballOf } from "./consumer.ts";

const SUITE = `
  import { test } from "node:test";
  import { adapterConformance } from "@baluster/testkit/adapter";
  import { subject } from "./subject.ts";
  adapterConformance(test, subject);`;

test("an adapter outside the workspace passes the packed suite under node:test", async () => {
  const cwd = newProject();
  await install("npm", withSiblingPeers([packageNamed("testkit")], { optional: true }).map(tarballOf), cwd);
  await build({
    stdin: { contents: SUITE, resolveDir: join(root, "docs", "examples", "pocket") },
    outfile: join(cwd, "suite.mjs"),
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  const report = await exec(process.execPath, ["--test-reporter=tap", "suite.mjs"], { cwd });
  expect(report).toMatch(/^ok \d+ - Pocket, streamed, fields: no unknown field of a reply/m);
  expect(report).toContain("# fail 0");
});
