import { exec } from "../lib/exec.ts";
import { nodeProgram, npmTool } from "../lib/tools.ts";
import { writeFiles } from "../new/files.ts";
import { inChromium } from "./chromium.ts";
import { bundled, type Project, type Report } from "./project.ts";

/** Starts the line with the reports, to tell it from anything else that a runtime or a framework prints. */
const MARK = "reports: ";
const timeoutMs = 300_000;

function reportsIn(output: string): Report[] {
  const line = output.split("\n").find((text) => text.startsWith(MARK));
  if (!line) throw new Error(`The probes gave no reports:\n${output}`);
  return JSON.parse(line.slice(MARK.length));
}

const printReports = ({ files }: Project) =>
  `console.log("${MARK}" + await (await import("./harness.js")).runProbes(${JSON.stringify(files)}))`;

async function inProcess(program: string, args: string[], project: Project): Promise<Report[]> {
  writeFiles(project.folder, { "main.js": printReports(project) });
  const env = { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  return reportsIn(await exec(program, [...args, "main.js"], { cwd: project.folder, env, timeoutMs }));
}

async function inWorkerd(source: Project): Promise<Report[]> {
  const project = await bundled(source, ["workerd", "worker"]);
  const modules = ["main.js", "harness.js", ...project.files].map(
    (file) => `(name = "${file}", esModule = embed "${file}")`,
  );
  writeFiles(project.folder, {
    "main.js": `export default { async test() { ${printReports(project)} } };`,
    // With no `nodejs_compat` flag, and no network.
    "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [
        (name = "probes", worker = (compatibilityDate = "2025-09-01", modules = [${modules.join(",\n")}])),
        (name = "internet", network = (allow = [])),
      ]);`,
  });
  const args = ["test", "config.capnp"];
  return reportsIn(await exec(await npmTool("workerd"), args, { cwd: project.folder, timeoutMs }));
}

const DENO_ALLOWS = ["--allow-read", "--allow-env", "--allow-sys=hostname", "--allow-net=127.0.0.1"];

/** For each runtime, the function that runs the probes on it. */
export const RUNTIMES = {
  "Node 20": async (project) => inProcess(await nodeProgram(20), [], project),
  "Node 22": async (project) => inProcess(await nodeProgram(22), [], project),
  "Node 24": async (project) => inProcess(await nodeProgram(24), [], project),
  Bun: async (project) => inProcess(await npmTool("bun"), ["--no-install"], project),
  Deno: async (project) => inProcess(await npmTool("deno"), ["run", ...DENO_ALLOWS], project),
  workerd: inWorkerd,
  Chromium: async (project) => inChromium(await bundled(project, ["browser"]), timeoutMs),
} satisfies Record<string, (project: Project) => Promise<Report[]>>;

/** A runtime's name, as in the table's heading. */
export type Runtime = keyof typeof RUNTIMES;
