// `pnpm runtimes`: runs the packed packages on each runtime, and fails if docs/runtimes.md says otherwise.
// --write rewrites that page's table.
import { parseArgs } from "node:util";
import { readText, table, withSections } from "../generate/sections.ts";
import { command } from "../lib/command.ts";
import { build } from "../lib/run.mjs";
import { removeFolder, scratchFolder } from "../lib/scratch.ts";
import { root, SCOPE, workspacePackages } from "../lib/workspace.mjs";
import { writeFiles } from "../new/files.ts";
import { EXCEPTIONS } from "./exceptions.ts";
import { probesOf } from "./probes.ts";
import { installPacked, writeProbes } from "./project.ts";
import { RUNTIMES, type Runtime } from "./runtimes.ts";
import { judge, type Verdict } from "./verdict.ts";

const PAGE = "docs/runtimes.md";
// The CLI is a Node program, not a library. The e2e install tests cover it.
const packages = workspacePackages().filter(({ manifest }) => !manifest.bin);
const runtimes = Object.keys(RUNTIMES) as Runtime[];

async function runEverywhere(folder: string): Promise<Verdict[]> {
  const probes = probesOf(packages, await installPacked(packages, folder));
  const project = writeProbes(probes, folder);
  const verdicts = [];
  for (const runtime of runtimes) {
    const exceptions = EXCEPTIONS.filter((exception) => exception.runtimes.includes(runtime));
    const verdict = judge(probes, await RUNTIMES[runtime](project), exceptions);
    console.log(`${runtime}: ${probes.length} probes, ${verdict.faults.length} faults`);
    for (const fault of verdict.faults) console.error(`  ${fault}`);
    verdicts.push(verdict);
  }
  return verdicts;
}

function section(verdicts: readonly Verdict[]): string {
  const name = (folder: string) => `\`${SCOPE}${folder}\``;
  // List only packages with a cell other than "yes", so that adding a guard does not make the page stale.
  const rows = packages
    .filter(({ folder }) => verdicts.some(({ cell }) => cell(folder) !== "yes"))
    .map(({ folder }) => [name(folder), ...verdicts.map(({ cell }) => cell(folder))]);
  rows.unshift(["Every library not listed below", ...runtimes.map(() => "yes")]);
  const notes = EXCEPTIONS.map((listed) => [name(listed.folder), listed.runtimes.join(", "), listed.note]);
  return [
    table(["Package", ...runtimes], rows),
    "## Exceptions",
    table(["Package", "On", "Exception"], notes),
  ].join("\n\n");
}

await command(async () => {
  const { values } = parseArgs({ options: { write: { type: "boolean" } } });
  build();
  const folder = scratchFolder();
  const verdicts = await runEverywhere(folder).finally(() => removeFolder(folder));

  if (verdicts.some(({ faults }) => faults.length > 0)) {
    console.error("Mend these, or list them in scripts/runtimes/exceptions.ts.");
    process.exitCode = 1;
    return;
  }
  const page = withSections(PAGE, { runtimes: section(verdicts) });
  if (page === readText(PAGE)) return;
  if (values.write) {
    writeFiles(root, { [PAGE]: page });
    console.log(`Updated ${PAGE}`);
  } else {
    console.error(`${PAGE} is stale. Run \`pnpm runtimes --write\`.`);
    process.exitCode = 1;
  }
});
