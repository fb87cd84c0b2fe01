// The shape that lets each package be installed, pinned and contributed to alone.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importsOf } from "./lib/imports.mjs";
import { filesUnder, SCOPE, workspacePackages } from "./lib/workspace.mjs";
import { packageTemplates } from "./new/package-templates.ts";

const packages = workspacePackages();
const ours = (dependencies = {}) => Object.keys(dependencies).filter((name) => name.startsWith(SCOPE));

describe.for(packages)("$folder", ({ folder, directory, manifest }) => {
  const { kind } = manifest.baluster;

  test("is named after its folder, and has its pages", () => {
    expect(manifest.name).toBe(SCOPE + folder);
    const pages =
      kind === "guard" || kind === "detector"
        ? ["README.md", "CONTRIBUTING.md", "template/template.json"]
        : ["README.md"];
    expect(pages.filter((page) => !existsSync(join(directory, page)))).toEqual([]);
  });

  test("has types and a default for each entry, in that order", () => {
    for (const entry of Object.values(manifest.exports)) {
      expect([Object.keys(entry).at(0), Object.keys(entry).at(-1)]).toEqual(["types", "default"]);
    }
  });

  test("imports nothing from scripts/ or docs/, even in its tests", () => {
    const source = join(directory, "src");
    const outside = filesUnder(source)
      .filter((file) => file.endsWith(".ts"))
      .filter((file) =>
        importsOf(readFileSync(join(source, file), "utf8"), file).some(({ specifier }) =>
          /^(\.\.\/)+(scripts|docs)\//.test(specifier),
        ),
      );
    expect(outside).toEqual([]);
  });

  test("takes core as a peer with a wide range, and brings no other package of ours", () => {
    if (kind === "core")
      return expect({ ...manifest.dependencies, ...manifest.peerDependencies }).toEqual({});
    expect(manifest.peerDependencies?.[`${SCOPE}core`]).toMatch(/^workspace:>=\d+\.\d+\.\d+ <\d+\.0\.0$/);
    expect(ours(manifest.dependencies)).toEqual([]);
    if (kind !== "tool") expect(ours(manifest.peerDependencies)).toEqual([`${SCOPE}core`]);
  });
});

test("no two templates share a kind", () => {
  const kinds = ["guard", ...packageTemplates().map(({ kind }) => kind)];
  expect(kinds).toEqual([...new Set(kinds)]);
});
