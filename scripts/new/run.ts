// `pnpm new KIND NAME`: starts a guard, or a contribution to one.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { command, Refusal, userPath } from "../lib/command.ts";
import { build, format, pnpm, runOrExit } from "../lib/run.mjs";
import { pack } from "../lib/tarballs.ts";
import { root, SCOPE } from "../lib/workspace.mjs";
import { type Files, writeFiles } from "./files.ts";
import { GUARD_KINDS, planGuard, planStandaloneGuard, vendored } from "./guard.ts";
import { type Name, readName } from "./names.ts";
import { packageTemplates, planContribution, type Template } from "./package-templates.ts";

function usage(): string {
  const kinds = [
    { kind: "guard", description: "A new guard, in a package of its own." },
    ...packageTemplates(),
  ];
  const width = Math.max(...kinds.map(({ kind }) => kind.length));
  return `Usage: pnpm new KIND NAME
       pnpm new guard NAME [--kind ${Object.keys(GUARD_KINDS).join("|")}] [--standalone FOLDER]

${kinds.map(({ kind, description }) => `  ${kind.padEnd(width)}  ${description}`).join("\n")}`;
}

/** Writes into a package of the workspace, with a changeset, and brings the generated files up to date. */
function contribute(folder: string, files: Files, changeset: string, summary: string): void {
  const placed = Object.entries(files).map(([path, text]) => [`packages/${folder}/${path}`, text]);
  const all: Files = Object.fromEntries(placed);
  all[`.changeset/${changeset}.md`] = `---\n"${SCOPE}${folder}": minor\n---\n\n${summary}\n`;
  writeFiles(root, all);
  format(Object.keys(all));
  if ("package.json" in files) pnpm(["install", "--no-frozen-lockfile", "--prefer-offline"]);
  runOrExit(process.execPath, ["--import", "tsx", join(root, "scripts", "generate", "run.ts"), folder]);
  console.log(
    `\n${Object.keys(all)
      .map((path) => `Wrote ${path}`)
      .join("\n")}`,
  );
  console.log(`\nTest it with: pnpm test packages/${folder}`);
}

function newGuard(kind: string, name: Name): void {
  // @baluster/docs exists already, and the tools skip folders with the other names.
  if (["docs", "dist", "template", "templates", "testing"].includes(name.kebab)) {
    throw new Refusal(`The name "${name.kebab}" is taken by the workspace.`);
  }
  if (existsSync(join(root, "packages", name.kebab))) {
    throw new Refusal(`The name "${name.kebab}" is taken: packages/${name.kebab} exists.`);
  }
  contribute(name.kebab, planGuard(kind, name), `add-${name.kebab}`, `Add the \`${name.camel}\` guard.`);
}

async function newStandaloneGuard(kind: string, name: Name, folder: string): Promise<void> {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)) {
    throw new Refusal(`${folder} exists, and is not an empty folder.`);
  }
  const files = planStandaloneGuard(kind, name);
  build(vendored().map((found) => found.folder));
  writeFiles(folder, files);
  await pack(vendored(), join(folder, "vendor"));
  console.log(`Wrote ${folder}\n\nIn that folder, run: npm install && npm test`);
}

function newContribution(template: Template, name: Name): void {
  const { owner, kind } = template;
  const summary = `Add the \`${name.kebab}\` ${kind.replaceAll("-", " ")}.`;
  contribute(owner.folder, planContribution(template, name), `add-${kind}-${name.kebab}`, summary);
}

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      kind: { type: "string" },
      standalone: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(usage());
  const [kind, given] = positionals;
  if (given === undefined || positionals.length > 2) throw new Refusal(usage());
  const name = readName(given);

  if (kind === "guard") {
    const { kind: guardKind = "text", standalone } = values;
    if (standalone === undefined) return newGuard(guardKind, name);
    return newStandaloneGuard(guardKind, name, userPath(standalone));
  }
  const template = packageTemplates().find((candidate) => candidate.kind === kind);
  if (!template) throw new Refusal(`There is no kind "${kind}".\n\n${usage()}`);
  if (Object.keys(values).length > 0) throw new Refusal('--kind and --standalone go with "guard" only.');
  newContribution(template, name);
});
