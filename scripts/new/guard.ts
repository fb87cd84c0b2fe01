// A new guard's package, in the workspace or on its own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../lib/command.ts";
import { packageNamed } from "../lib/packages.ts";
import { tarballName } from "../lib/tarballs.ts";
import { jsonText, readJson, root, SCOPE } from "../lib/workspace.mjs";
import { type Files, fillFiles, readFiles } from "./files.ts";
import { declaredNames, type Name, refuseClash } from "./names.ts";

/** The values of `--kind`, each with the description of its sample guard. */
export const GUARD_KINDS: Record<string, string> = {
  text: "Redacts or blocks references such as REF-123456.",
  tool: "Blocks a tool call that gives no reason.",
  plain: "Blocks a message or a reply that has too many lines.",
};

const templates = join(root, "scripts", "new", "templates");

function sources(kind: string, name: Name, packageName: string, home: "workspace" | "standalone"): Files {
  if (!Object.hasOwn(GUARD_KINDS, kind)) {
    throw new Refusal(`--kind must be one of ${Object.keys(GUARD_KINDS).join(", ")}, not "${kind}".`);
  }
  const files: Files = Object.assign(
    {},
    ...["common", kind, home].map((part) => readFiles(join(templates, part))),
  );
  const fromCore = declaredNames(readFileSync(join(root, "packages", "core", "src", "index.ts"), "utf8"));
  refuseClash(name, Object.values(files).join("\n"), fromCore);
  // `__later_kebab__` is a placeholder in the new package's own template.
  const finish = (text: string) => text.replaceAll("__package__", packageName).replaceAll("__later_", "__");
  return Object.fromEntries(
    Object.entries(fillFiles(files, name)).map(([path, text]) => [finish(path), finish(text)]),
  );
}

/** The shared part of a new package.json. Versions come from existing packages, so that the new one matches them. */
function manifest(kind: string, packageName: string) {
  const { dependencies, devDependencies } = readJson(join(root, "package.json"));
  const { peerDependencies = {} } = packageNamed("testkit").manifest;
  const range = peerDependencies[`${SCOPE}core`]?.replace(
    />=\S+/,
    `>=${packageNamed("core").manifest.version}`,
  );
  const versions: Record<string, string> = { ...dependencies, ...devDependencies };
  const shared = {
    name: packageName,
    version: "0.0.0",
    description: GUARD_KINDS[kind],
    license: "MIT",
    type: "module",
    sideEffects: false,
    engines: { node: ">=20" },
    exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
    files: ["dist"],
    scripts: {},
    baluster: { kind: "guard" },
    dependencies: { zod: versions.zod },
  };
  return { shared, range, versions };
}

/** The files of a new guard package in the workspace. */
export function planGuard(kind: string, name: Name): Files {
  const packageName = SCOPE + name.kebab;
  const { shared, range } = manifest(kind, packageName);
  return {
    ...sources(kind, name, packageName, "workspace"),
    "package.json": jsonText({
      ...shared,
      scripts: { test: "vitest run --config ../../scripts/vitest.config.ts" },
      peerDependencies: { "@baluster/core": range },
      devDependencies: { "@baluster/core": "workspace:*", "@baluster/testkit": "workspace:*" },
    }),
    "tsconfig.json": jsonText({ extends: "../../tsconfig.base.json", references: [{ path: "../core" }] }),
  };
}

/** What a standalone package is developed against. Their tarballs go into its `vendor/`. */
export const vendored = () => ["core", "testkit"].map(packageNamed);

/** The files of a new guard package outside the workspace. */
export function planStandaloneGuard(kind: string, name: Name): Files {
  const packageName = `baluster-guard-${name.kebab}`;
  const { shared, range, versions } = manifest(kind, packageName);
  const { compilerOptions } = readJson(join(root, "tsconfig.base.json"));
  const { composite: _, tsBuildInfoFile: __, ...options } = compilerOptions;
  return {
    ...sources(kind, name, packageName, "standalone"),
    ".gitignore": "node_modules/\ndist/\n",
    "package.json": jsonText({
      ...shared,
      version: "0.1.0",
      keywords: ["baluster", "baluster-guard"],
      scripts: { build: "tsc", test: "vitest run", prepack: "tsc" },
      peerDependencies: { "@baluster/core": range?.replace("workspace:", "") },
      devDependencies: {
        ...Object.fromEntries(
          vendored().map((found) => [found.manifest.name, `file:vendor/${tarballName(found)}`]),
        ),
        typescript: versions.typescript,
        vitest: versions.vitest,
      },
    }),
    "tsconfig.json": jsonText({
      compilerOptions: { ...options, declaration: true, rootDir: "src", outDir: "dist" },
      include: ["src"],
      exclude: ["src/**/*.test.ts", "src/testing"],
    }),
  };
}
