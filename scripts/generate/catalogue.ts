import { existsSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../lib/command.ts";
import { entriesOf, type Package, root, SCOPE, workspacePackages } from "../lib/workspace.mjs";
import { packageTemplates } from "../new/package-templates.ts";
import { headlineFigures } from "./headline.ts";
import { table, withSections } from "./sections.ts";

/** The values of `baluster.kind` in a manifest, in the catalogue's order. */
const HEADINGS: Record<string, string> = {
  core: "Core",
  guard: "Guards",
  detector: "Detectors for pii",
  rule: "Rules for tool-params",
  adapter: "Adapters",
  store: "Stores",
  tool: "Tools",
};

function grouped(): [heading: string, packages: Package[]][] {
  const all = workspacePackages();
  const stray = all.find(({ manifest }) => !Object.hasOwn(HEADINGS, manifest.baluster?.kind));
  if (stray) {
    throw new Refusal(
      `${stray.manifest.name}: baluster.kind must be one of ${Object.keys(HEADINGS).join(", ")}.`,
    );
  }
  return Object.entries(HEADINGS).map(([kind, heading]) => [
    heading,
    all.filter(({ manifest }) => manifest.baluster.kind === kind),
  ]);
}

const code = (text: string) => `\`${text}\``;
const link = ({ folder, manifest }: Package, toRoot: string) =>
  `[${code(manifest.name)}](${toRoot}packages/${folder}/README.md)`;

function overview(): string {
  const packages = grouped().flatMap(([, members]) => members);
  const rows = packages.map((found) => [
    link(found, ""),
    found.manifest.baluster.kind,
    found.manifest.description,
  ]);
  return table(["Package", "Kind", "What it does"], rows);
}

function detailedRow(found: Package): string[] {
  const { description, dependencies = {}, peerDependencies = {}, peerDependenciesMeta = {} } = found.manifest;
  const subpaths = entriesOf(found)
    .slice(1)
    .map(({ specifier }) => code(specifier));
  // The command can use every guard that is installed, which would make a long list.
  const isLeftOut = (name: string) => found.folder === "cli" && name in peerDependenciesMeta;
  const peers = Object.keys(peerDependencies).filter((name) => name !== `${SCOPE}core` && !isLeftOut(name));
  return [
    link(found, "../"),
    subpaths.length > 0 ? `${description} Also ${subpaths.join(", ")}.` : description,
    Object.keys(dependencies).map(code).join(", "),
    peers.map(code).join(", "),
  ];
}

function details(): string {
  const header = ["Package", "What it does", "Dependencies", "Other peers"];
  return grouped()
    .map(([heading, members]) => `## ${heading}\n\n${table(header, members.map(detailedRow))}`)
    .join("\n\n");
}

function templates(): string {
  const rows = packageTemplates().map(({ kind, description, owner: { folder } }) => [
    code(kind),
    description,
    `[${folder}](../packages/${folder}/CONTRIBUTING.md)`,
  ]);
  return table(["Kind", "What it starts", "Guide"], rows);
}

/** The pages that list packages, by path. The README also gets its figures. */
export const cataloguePages = (): Record<string, string> => ({
  ...(existsSync(join(root, "README.md")) && {
    "README.md": withSections("README.md", { catalogue: overview(), measured: headlineFigures() }),
  }),
  "docs/catalogue.md": withSections("docs/catalogue.md", { catalogue: details() }),
  ".github/CONTRIBUTING.md": withSections(".github/CONTRIBUTING.md", { templates: templates() }),
});
