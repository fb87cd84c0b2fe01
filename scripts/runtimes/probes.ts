// What each runtime is asked to run: the packages' own examples, and a plain import of every entry.
import ts from "@typescript/typescript6";
import { type Example, examplesOn } from "../lib/examples.ts";
import { packageOf } from "../lib/imports.mjs";
import { entriesOf, type Package } from "../lib/workspace.mjs";

/** A small program that each runtime must run. */
export interface Probe extends Example {
  /** The folders of the packages whose row in the table it counts towards. */
  readonly covers: readonly string[];
}

const loading = (found: Package): Probe[] =>
  entriesOf(found).map(({ specifier }) => ({
    place: specifier,
    // Using the whole namespace keeps a bundler from dropping any of it.
    code: `import * as entry from "${specifier}";\nObject.keys(entry);`,
    imports: [specifier],
    prints: [],
    covers: [found.folder],
  }));

/** The probes for these packages, without those that import something which is not `installed`. */
export function probesOf(packages: readonly Package[], installed: readonly string[]): Probe[] {
  const canRun = ({ imports }: Example) => imports.every((name) => installed.includes(packageOf(name)));
  const fromReadme = (found: Package) =>
    examplesOn(`packages/${found.folder}/README.md`).map((example) => ({
      ...example,
      covers: [found.folder],
    }));
  const further = examplesOn("scripts/runtimes/probes.md").map((example) => ({
    ...example,
    covers: packages
      .filter(({ manifest }) => manifest.baluster.kind !== "core")
      .filter(({ manifest }) => example.imports.map(packageOf).includes(manifest.name))
      .map(({ folder }) => folder),
  }));
  return [...packages.flatMap(loading), ...packages.flatMap(fromReadme), ...further].filter(canRun);
}

/**
 * Turns a probe into a module that exports `probe(console)`. Only imports and exports stay at the top level,
 * because Workers allow no timers and no random values there.
 */
export function moduleOf({ code }: Probe): string {
  const { statements } = ts.createSourceFile("probe.js", code, ts.ScriptTarget.Latest, true);
  const texts = statements.map((statement) => statement.getText());
  const staysOutside = (text: string) => /^(import|export)\s/.test(text);
  return [
    ...texts.filter(staysOutside),
    "export async function probe(console) {",
    ...texts.filter((text) => !staysOutside(text)),
    "}",
  ].join("\n");
}
