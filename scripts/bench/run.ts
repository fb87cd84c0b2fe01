// pnpm bench [SECTION…] [--data FOLDER] [--logs FOLDER] [--runs FOLDER] [--gitleaks FILE] [--write]
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root } from "../lib/workspace.mjs";
import { accuracy, coverage } from "./accuracy.ts";
import { cleanText } from "./clean-text.ts";
import { commandSpeed } from "./command.ts";
import { guardCosts, runnerCosts } from "./costs.ts";
import { flows } from "./flows.ts";
import { growth, linearTime } from "./growth.ts";
import { keyShapes } from "./key-shapes.ts";
import { figure, table } from "./measure.ts";
import { memory } from "./memory.ts";
import { namesAndAddresses } from "./names.ts";
import { sharedBudget } from "./shared-budget.ts";
import { speed } from "./speed.ts";
import { stalls } from "./stalls.ts";
import { benchStore } from "./store.ts";

const { values, positionals } = parseArgs({
  options: {
    data: { type: "string" },
    gitleaks: { type: "string" },
    logs: { type: "string" },
    runs: { type: "string" },
    write: { type: "boolean" },
  },
  allowPositionals: true,
});
const page = join(root, "docs", "benchmarks.md");

/** Each gives Markdown, or nothing if it lacks its input. */
const SECTIONS: Record<string, () => Promise<string | undefined>> = {
  machine: async () =>
    `Node ${process.versions.node} on ${process.platform}, ${cpus().length} cores of ${cpus()[0]?.model}.`,
  async speed() {
    if (!values.data) return undefined;
    const { markdown, chart } = await speed(values.data);
    if (values.write) writeFileSync(join(root, "docs", "benchmarks.svg"), chart);
    return markdown;
  },
  runner: runnerCosts,
  guards: guardCosts,
  async store() {
    const rows = (await benchStore()).map(({ name, checksPerSecond }) => [name, figure(checksPerSecond)]);
    return table(["Work", "Checks per second"], rows);
  },
  "shared-budget": sharedBudget,
  accuracy: async () => values.data && accuracy(values.data),
  coverage: async () => values.data && coverage(values.data),
  keys: async () => values.gitleaks && keyShapes(values.gitleaks),
  clean: () => cleanText(values.logs),
  flows: async () => values.runs && flows(values.runs),
  names: async () => values.data && namesAndAddresses(values.data, values.logs),
  growth,
  linear: linearTime,
  stalls,
  memory,
  command: commandSpeed,
};

const INPUT_FLAGS: Record<string, string> = { flows: "--runs", keys: "--gitleaks" };

const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`No section "${unknown}". Choose from ${Object.keys(SECTIONS).join(", ")}.`);

for (const [name, measure] of Object.entries(SECTIONS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n## ${name}\n`);
  const markdown = await measure();
  console.log(markdown ?? `Skipped: it needs ${INPUT_FLAGS[name] ?? "--data"}.`);
  if (!markdown || !values.write) continue;
  const slot = new RegExp(`(?<=<!-- ${name} -->\n)[^]*?(?=<!-- /${name} -->)`);
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(slot, () => `${markdown}\n`),
  );
}
