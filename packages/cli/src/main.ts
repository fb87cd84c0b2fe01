import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { check } from "./check/command.js";
import { readThresholds, THRESHOLD_FLAGS } from "./eval/thresholds.js";
import { HELP } from "./help.js";
import { loadPolicy, parseStage } from "./policy.js";
import { STDIN } from "./source.js";
import { causeOf, EXIT } from "./status.js";
import { OutputError, say, write } from "./terminal.js";

const OPTIONS = {
  config: { type: "string" },
  stage: { type: "string" },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  types: { type: "string" },
  "min-f1": { type: "string" },
  "min-precision": { type: "string" },
  "min-recall": { type: "string" },
  "max-false-alarms": { type: "string" },
} as const;

export interface Defaults {
  /** What `check` reads, in place of stdin, when no file is named. */
  readonly sample?: string;
}

async function run(args: string[], { sample }: Defaults): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help || values.version) {
    await write(values.help ? HELP : `${createRequire(import.meta.url)("../package.json").version}\n`);
    return EXIT.passed;
  }
  const [command, ...files] = positionals;
  if (command !== "check" && command !== "eval") {
    const problem = command === undefined ? "no command given" : `unknown command "${command}"`;
    throw new Error(`${problem}: try baluster check FILE, or --help`);
  }
  const stage = parseStage(values.stage);
  const { json } = values;

  if (command === "eval") {
    const unmetThresholds = readThresholds(values);
    const types = values.types?.split(",").map((type) => type.trim());
    const policy = await loadPolicy(values.config);
    const { evalFiles } = await import("./eval/command.js");
    return evalFiles(files.length > 0 ? files : [STDIN], { policy, stage, json, types, unmetThresholds });
  }

  const stray = (["types", ...THRESHOLD_FLAGS] as const).find((flag) => values[flag] !== undefined);
  if (stray) throw new Error(`--${stray} is an option of eval, not of check`);
  const policy = await loadPolicy(values.config);
  policy.guardsFor(stage);
  if (files.length === 0 && sample) say("No file given, so here is a sample. Name a file, or - for stdin.");
  return check(files.length > 0 ? files : [sample ?? STDIN], { policy, stage, json });
}

/** Runs the command, and gives its exit code. */
export async function main(args: string[], defaults: Defaults = {}): Promise<number> {
  // `write` reports stdout's errors, and there is nowhere to report stderr's. Unheard, they would crash.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
  try {
    return await run(args, defaults);
  } catch (error) {
    if (error instanceof OutputError && error.closed) return EXIT.passed;
    say(`baluster: ${causeOf(error)}`);
    return EXIT.misused;
  }
}

/** Ends the process, which a config's open connection to a store or a model would keep alive. */
export async function exit(code: number): Promise<never> {
  await new Promise((flushed) => process.stderr.write("", flushed));
  process.exit(code);
}
