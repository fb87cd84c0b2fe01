// Builds dist/, which is what the root gives when it is installed from a git URL: a copy of every package's
// build, with imports of one another made relative, since no @baluster/* package is installed beside it.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build, pnpm } from "./lib/run.mjs";
import { entriesOf, filesUnder, jsonText, readJson, root, workspacePackages } from "./lib/workspace.mjs";

// npm builds a git dependency in `prepare`, and pnpm in `prepack`. pnpm also runs `prepare` after every install
// in the workspace, where there is nothing to do.
const { npm_lifecycle_event: event, npm_config_user_agent: client = "" } = process.env;
if (event === "prepare" && client.startsWith("pnpm/")) process.exit(0);

// The outer install's settings, such as --global or --omit=dev, are not meant for the build.
for (const name of Object.keys(process.env)) {
  if (/^npm_config_(global|prefix|location|omit|production|force|dry_run)$/i.test(name))
    delete process.env[name];
}
pnpm(
  [
    "install",
    "--frozen-lockfile",
    "--prod=false",
    "--ignore-scripts",
    "--config.confirm-modules-purge=false",
  ],
  ["ignore", 2, 2],
);
build();

const { default: ts } = await import("@typescript/typescript6");

const dist = join(root, "dist");
const packages = workspacePackages();
const targets = new Map(
  packages.flatMap((found) =>
    entriesOf(found).map((entry) => [entry.specifier, join(dist, found.folder, entry.default)]),
  ),
);

/**
 * The strings that name a module, in order. The same text in a message or a comment is left alone.
 * @param {import("@typescript/typescript6").Node} node
 * @returns {import("@typescript/typescript6").StringLiteral[]}
 */
function specifiersIn(node) {
  if (!ts.isStringLiteral(node)) return node.getChildren().flatMap(specifiersIn);
  const { parent } = node;
  const namesModule =
    ts.isImportDeclaration(parent) ||
    ts.isExportDeclaration(parent) ||
    ts.isImportTypeNode(parent.parent) ||
    (ts.isCallExpression(parent) && parent.expression.kind === ts.SyntaxKind.ImportKeyword);
  return namesModule ? [node] : [];
}

/** @param {string} file */
function relink(file) {
  let code = readFileSync(file, "utf8");
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true);
  for (const specifier of specifiersIn(source).toReversed()) {
    const target = targets.get(specifier.text);
    if (!target) continue;
    const path = `./${relative(dirname(file), target).replaceAll(sep, "/")}`;
    code = code.slice(0, specifier.getStart()) + JSON.stringify(path) + code.slice(specifier.end);
  }
  writeFileSync(file, code);
}

rmSync(dist, { recursive: true, force: true });
for (const { folder, directory } of packages) {
  const copy = join(dist, folder);
  cpSync(join(directory, "dist"), join(copy, "dist"), { recursive: true });
  const { version, type, sideEffects, imports } = readJson(join(directory, "package.json"));
  writeFileSync(join(copy, "package.json"), jsonText({ version, type, sideEffects, imports }));
  for (const file of filesUnder(copy)) if (/\.[jt]s$/.test(file)) relink(join(copy, file));
}
