import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { exec } from "../lib/exec.ts";
import { importsOf, packageOf } from "../lib/imports.mjs";
import { npmTool } from "../lib/tools.ts";
import { filesUnder, readJson, workspacePackages } from "../lib/workspace.mjs";
import { tarballOf, unpack } from "./consumer.ts";

let publint: string;
let attw: string;
beforeAll(async () => {
  [publint, attw] = await Promise.all([npmTool("publint"), npmTool("attw")]);
});

describe.for(workspacePackages())("$folder", (found) => {
  let cwd: string;
  beforeAll(async () => {
    cwd = await unpack(tarballOf(found));
  });
  const isBuild = (file: string) => /^dist\/.*\.(js|d\.ts)$/.test(file) && !/\.test\.|\/testing\//.test(file);

  test("holds only its build, types, README and licence", () => {
    expect(filesUnder(cwd).filter((file) => !isBuild(file))).toEqual([
      "LICENSE",
      "README.md",
      "package.json",
    ]);
    expect(readFileSync(join(cwd, "package.json"), "utf8")).not.toContain("workspace:");
  });

  test("declares every package that it imports", () => {
    const { name, dependencies, peerDependencies } = readJson(join(cwd, "package.json"));
    const declared = [name, ...Object.keys({ ...dependencies, ...peerDependencies })];
    const undeclared = filesUnder(cwd)
      .filter(isBuild)
      .flatMap((file) => importsOf(readFileSync(join(cwd, file), "utf8"), file))
      .filter(
        ({ specifier }) => !/^(\.|#|node:)/.test(specifier) && !declared.includes(packageOf(specifier)),
      );
    expect([...new Set(undeclared.map(({ specifier }) => specifier))]).toEqual([]);
  });

  test("passes publint and attw", async () => {
    const [linted] = await Promise.all([
      exec(publint, ["run", tarballOf(found), "--strict"], { cwd }),
      exec(attw, [tarballOf(found), "--profile", "esm-only", "--no-definitely-typed"], { cwd }),
    ]);
    expect(linted).not.toMatch(/Errors|Warnings/);
  });
});
