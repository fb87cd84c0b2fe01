import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundleCommand, useCommand } from "./testing/command.js";

const { save, folder } = useCommand();

test("the proxy says what to install, when its package is missing or too old to have it", async () => {
  await bundleCommand(join(folder, "bin.mjs"), ["@baluster/mcp", "@baluster/mcp/proxy"]);
  const complaint = () =>
    spawnSync(process.execPath, ["bin.mjs", "mcp", "--", "node"], { cwd: folder, encoding: "utf8" }).stderr;
  expect(complaint()).toContain("npm install @baluster/mcp@latest");

  mkdirSync(join(folder, "node_modules/@baluster/mcp"), { recursive: true });
  save("node_modules/@baluster/mcp/package.json", '{"exports":"./index.js"}');
  expect(complaint()).toContain("npm install @baluster/mcp@latest");
});
